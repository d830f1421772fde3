//! The comparison is lenient to the answer file, and strict with the output.

use crate::support::forms;
use crate::support::samples::compare;

const TIDY: &str = "89 9\nDA\n";
const PICTURE: &str = "  *\n *  * \n\t\n*\t*\n";

fn compare(answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Result<(), String> {
    compare::with_answer(answer.as_ref(), output.as_ref())
}

#[test]
fn a_tidy_output_passes_if_it_has_the_answers_words_line_by_line() {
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
        (" 89 9\nDA\n", r#"line 1: expected "89 9", got " 89 9""#),
        ("89  9\nDA\n", r#"line 1: expected "89 9", got "89  9""#),
        ("89 9 \nDA\n", r#"line 1: expected "89 9", got "89 9 ""#),
        ("89\t9\nDA\n", r#"line 1: expected "89 9", got "89\t9""#),
        ("89\u{A0}9\nDA\n", r#"line 1: expected "89 9", got "89\u{a0}9""#),
        ("89 9\r\nDA\r\n", r"line 1, word 2: expected 9, got 9\r"),
        ("89 9\n\nDA\n", r#"line 2: expected "DA", got """#),
        ("89 9\nDA\n\n", r#"line 3: expected the end of the output, got """#),
        ("89 9\nDA\n ", r#"line 3: expected the end of the output, got " ""#),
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
        ("   *\n", r#"line 1: expected "  *", got "   *""#),
        (" *\n", r#"line 1: expected "  *", got " *""#),
        ("  #\n", "line 1, word 1: expected *, got #"),
        ("#\n", "line 1, word 1: expected *, got #"),
        ("  *", "line 1, word 2: expected the end of the line, got the end of the output"),
        ("*", "line 1, word 2: expected the end of the line, got the end of the output"),
        ("  * \n", r#"line 1: expected "  *", got "  * ""#),
        ("  *\n * *\n", r#"line 2: expected " *  * ", got " * *""#),
        ("  *\n*  *\n", r#"line 2: expected " *  * ", got "*  *""#),
        ("  *\n *  #\n", "line 2, word 2: expected *, got #"),
        ("  *\n *  * #\n", "line 2, word 3: expected the end of the line, got #"),
        ("  *\n *  *  \n", r#"line 2: expected " *  * ", got " *  *  ""#),
        ("  *\n *  *\n \n", r#"line 3: expected "\t", got " ""#),
        ("  *\n *  *\n\n\n", r#"line 4: expected "*\t*", got """#),
        ("  *\n *  *\n#\n", "line 4, word 1: expected *, got #"),
        ("  *\n *  *\n", "line 4, word 1: expected *, got the end of the output"),
    ] {
        assert_eq!(compare(PICTURE, output), Err(difference.into()), "{output:?}");
    }
}

#[test]
fn a_wrong_word_is_named_whatever_blanks_part_the_words() {
    let line = |last, blanks| format!("{}{last}\n", format!("1000{blanks}").repeat(29));
    let spacings = [" ", "   ", "\t", "\x0B\x0C", "\u{A0}"];
    for in_answer in spacings {
        for in_output in spacings {
            let outcome = compare(line(30, in_answer), line(31, in_output));
            assert_eq!(outcome, Err("line 1, word 30: expected 30, got 31".into()));
        }
    }
}

#[test]
fn a_long_line_is_shown_from_a_little_before_its_wrong_blank() {
    // A euro sign has three bytes, and must not be cut.
    let [spaced, tabbed] = ["€ ", "€\t"].map(|word| word.repeat(100));
    let output = format!("{spaced}a  b {spaced}c\n");
    let (before, after) = ("€ ".repeat(4), "€ ".repeat(13));
    let expected = format!(r#""...{before}a b {after}€ ...""#);
    let got = format!(r#""...{before}a  b {after}€...""#);
    // Single spaces are right for both answers, so those before the fault get no blame.
    for start in [&spaced, &tabbed] {
        let outcome = compare(format!("{start}a b {spaced}c\n"), &output);
        assert_eq!(outcome, Err(format!("line 1: expected {expected}, got {got}")));
    }
}

#[test]
fn two_long_words_never_look_alike() {
    // A report shows 40 characters of a word, so with 39 alike the difference is still in view.
    let (whole, cut) = ("#".repeat(39), "...##########");
    for (alike, shown) in [(39, whole.as_str()), (40, cut), (100, cut)] {
        let start = "#".repeat(alike);
        let difference = format!("line 1, word 1: expected {shown}A, got {shown}B");
        assert_eq!(compare(format!("{start}A\n"), format!("{start}B\n")), Err(difference));
    }
}
