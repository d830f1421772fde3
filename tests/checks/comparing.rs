//! The comparison is lenient to the answer file, and strict with the output.

use crate::support::forms;
use crate::support::samples::compare;

const TIDY: &str = "89 9\nDA\n";
const PICTURE: &str = "  *\n *  * \n\t\n*\t*\n";

fn compare(answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Result<(), String> {
    compare::with_exact_spacing(answer.as_ref(), output.as_ref())
}

#[test]
fn only_words_and_their_lines_matter_in_the_answer_file() {
    for same in ["89 9\nDA", "89 9 \r\nDA\r\n\r\n", "\u{FEFF}\n 89\t 9\n\n\nDA\n", "89 9\rDA\r"] {
        assert_eq!(compare(same, TIDY), Ok(()));
    }
    let long = format!("line 1, word 1: expected {}..., got 89", "8".repeat(40));
    for (answer, difference) in [
        ("89 9 DA", "line 1, word 3: expected DA, got the end of the line"),
        ("89\n9\nDA", "line 1, word 2: expected the end of the line, got 9"),
        ("\n89 9\n\nda", "line 4, word 1: expected da, got DA"),
        ("899\nDA", "line 1, word 1: expected 899, got 89"),
        ("89 09\nDA", "line 1, word 2: expected 09, got 9"),
        ("89 9\n", "line 2, word 1: expected the end of the output, got DA"),
        ("89 9\nDA\nDA", "line 3, word 1: expected DA, got the end of the output"),
        ("", "line 1, word 1: expected the end of the output, got 89"),
        (&"8".repeat(50_000), &long),
    ] {
        assert_eq!(compare(answer, TIDY), Err(difference.into()));
    }
}

#[test]
fn a_tidy_answer_has_only_one_right_output() {
    for form in forms::all(TIDY) {
        assert_eq!(compare(TIDY, &form).is_ok(), form == TIDY.as_bytes(), "{form:?}");
    }
    for (output, difference) in [
        ("\u{FEFF}89 9\nDA\n", r"line 1, word 1: expected 89, got \u{feff}89"),
        (" 89 9\nDA\n", "line 1, word 1: expected 89, got an extra space"),
        ("89  9\nDA\n", "line 1, word 2: expected 9, got an extra space"),
        ("89 9 \nDA\n", "line 1, word 3: expected the end of the line, got an extra space"),
        ("89 9\r\nDA\r\n", r"line 1, word 2: expected 9, got 9\r"),
        ("89 9\n\nDA\n", "line 2, word 1: expected DA, got an empty line"),
        ("89 9\nDA\n\n", "line 3, word 1: expected the end of the output, got an empty line"),
        ("89 9\nDA", "line 2, word 2: expected the end of the line, got the end of the output"),
    ] {
        assert_eq!(compare(TIDY, output), Err(difference.into()));
    }
}

#[test]
fn the_output_may_have_an_empty_line_where_the_answer_has_one() {
    assert_eq!(compare(" \r\nDA\r\n", "\nDA\n"), Ok(()));
}

#[test]
fn each_line_may_have_the_spacing_of_the_answer_however_that_is_saved() {
    let without_trailing_blanks = "  *\n *  *\n\n*\t*\n";
    let single_spaces = "*\n* *\n* *\n";
    let mixed = "*\n *  * \n* *\n";
    for line_end in ["\n", "\r\n", "\r"] {
        for answer in forms::encodings(&PICTURE.replace('\n', line_end)) {
            for output in [PICTURE, without_trailing_blanks, single_spaces, mixed] {
                assert_eq!(compare(&answer, output), Ok(()), "{answer:?} {output:?}");
            }
        }
    }
}

#[test]
fn the_output_may_not_copy_the_encoding_or_the_line_ends_of_the_answer() {
    let line_ends = ["\n", "\r\n", "\r"].map(|line_end| PICTURE.replace('\n', line_end));
    let file_ends = [PICTURE.trim_end().to_string(), format!("{PICTURE}\x1A")];
    for form in line_ends.iter().chain(&file_ends).flat_map(|text| forms::encodings(text)) {
        assert_eq!(compare(&form, &form).is_ok(), form == PICTURE.as_bytes(), "{form:?}");
    }
}

#[test]
fn a_wrong_picture_fails_where_it_leaves_the_answer() {
    for (output, difference) in [
        ("   *\n", "line 1, word 1: expected *, got an extra space"),
        (" *\n", "line 1, word 1: expected a space, got *"),
        ("  #\n", "line 1, word 1: expected *, got #"),
        ("#\n", "line 1, word 1: expected *, got #"),
        ("  *", "line 1, word 2: expected the end of the line, got the end of the output"),
        ("*", "line 1, word 2: expected the end of the line, got the end of the output"),
        ("  * \n", "line 1, word 2: expected the end of the line, got an extra space"),
        ("  *\n * *\n", "line 2, word 2: expected a space, got *"),
        ("  *\n *  #\n", "line 2, word 2: expected *, got #"),
        ("  *\n *  * #\n", "line 2, word 3: expected the end of the line, got #"),
        ("  *\n *  *  \n", "line 2, word 3: expected the end of the line, got an extra space"),
        ("  *\n *  *\n \n", "line 4, word 1: expected *, got an extra space"),
    ] {
        assert_eq!(compare(PICTURE, output), Err(difference.into()), "{output:?}");
    }
}
