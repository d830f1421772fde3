//! Text in code pages, against the words that were written and not against a reference.

use crate::brief::input_start;
use crate::random::Random;
use crate::readers::Pieces;
use common::{Answer, Input, Result};

const AMBIGUOUS: &str = "0xA0 may be a blank or a letter; save the input as UTF-8";

/// Words that hold the byte 0xA0, where it is no blank.
const LETTERS_WITH_0XA0: [&[u8]; 7] = [
    b"\xA4\xA0",                 // "да" in CP866
    b"\xA0\xA4",                 // "ад" in CP866
    b"\xEF \xA0 \xA1",           // "я а б" in CP866
    b"\xE0\xA0\xAD\xAE \xA0",    // "рано а" in CP866, whose first three bytes are also UTF-8
    b"\xA0 \xE0\xA0\xAD",        // "а ран" in CP866, whose second word is all UTF-8
    b"\x82\xA0",                 // "あ" in Shift-JIS
    b"\xC4\xE3\xC2\xA0\xBA\xC3", // "你聽好" in GBK, whose second character is U+00A0 in UTF-8
];

/// "да нет" in Windows-1251.
const YES_NO: &[u8] = b"\xE4\xE0 \xED\xE5\xF2";

/// The solver's words, and its warning if it has one. Or else its error.
type Outcome = Result<(Vec<Vec<u8>>, Option<String>), String>;

/// What `solve` makes of `bytes`, which must not depend on the size of the pieces.
fn outcome(bytes: &[u8], solve: impl Fn(&mut Input) -> Result<Vec<Vec<u8>>>) -> Outcome {
    let in_pieces = |largest| {
        let reader = Pieces { rest: Some(bytes), largest, random: Random(7) };
        let Answer { output, warning } =
            common::read(reader, &solve).map_err(|error| error.to_string())?;
        Ok((output, warning.map(|warning| warning.to_string())))
    };
    let whole = in_pieces(usize::MAX);
    for largest in [1, 2, 3, 5000] {
        assert_eq!(in_pieces(largest), whole, "`{}` in pieces of {largest}", input_start(bytes));
    }
    whole
}

fn all_words(input: &mut Input) -> Result<Vec<Vec<u8>>> {
    let mut words = Vec::new();
    while !input.at_end()? {
        words.push(input.long_word("a word")?.to_vec());
    }
    Ok(words)
}

fn first_words(count: usize) -> impl Fn(&mut Input) -> Result<Vec<Vec<u8>>> {
    move |input| (0..count).map(|_| Ok(input.word("a word")?.to_vec())).collect()
}

fn as_written(text: &[u8]) -> Vec<Vec<u8>> {
    text.split(|&byte| byte == b' ').map(<[u8]>::to_vec).collect()
}

fn refused_at(line: usize) -> Outcome {
    Err(format!("{line}: {AMBIGUOUS}"))
}

/// Asserts that a solver which reads every word gets the error on 0xA0, on any line.
pub fn assert_refused(bytes: &[u8]) {
    let is_refused = matches!(outcome(bytes, all_words), Err(error) if error.ends_with(AMBIGUOUS));
    assert!(is_refused, "`{}` was not refused as ambiguous", input_start(bytes));
}

#[test]
fn no_letter_is_dropped_as_a_blank() {
    for text in LETTERS_WITH_0XA0 {
        assert_eq!(outcome(text, all_words), refused_at(1), "{}", input_start(text));
        let counted = first_words(as_written(text).len());
        assert_eq!(outcome(text, counted), refused_at(1), "{}", input_start(text));
    }
}

#[test]
fn words_without_a_no_break_space_come_back_as_bytes() {
    // The second is "рано" in CP866. Its 0xA0 fits a UTF-8 character, so it stays in the word.
    for text in [YES_NO, b"\xE0\xA0\xAD\xAE"] {
        assert_eq!(outcome(text, all_words), Ok((as_written(text), None)));
    }
}

#[test]
fn a_no_break_space_still_parts_words_of_ascii_or_utf8() {
    let cases: [(&[u8], &str); 4] = [
        (b"a\xA0-5", "a -5"),
        (b"a\xA0b\xC2\xA0c", "a b c"),
        (b"\xEF\xBB\xBFa\xA0b", "a b"),
        ("да\u{A0}нет".as_bytes(), "да нет"),
    ];
    for (bytes, text) in cases {
        assert_eq!(outcome(bytes, all_words), Ok((as_written(text.as_bytes()), None)));
    }
}

#[test]
fn neither_order_nor_distance_matters() {
    // A no-break space, a word outside ASCII and a byte that is not UTF-8, in all six orders.
    let mut parts = ["a\u{A0}b".as_bytes(), "ă".as_bytes(), b"\xFF"];
    let gap = format!("\n{}", "1 ".repeat(40_000));
    for _ in 0..2 {
        for _ in 0..parts.len() {
            assert_refused(&parts.join(gap.as_bytes()));
            parts.rotate_left(1);
        }
        parts.reverse();
    }
}

#[test]
fn the_error_names_the_line_of_the_latest_word() {
    assert_eq!(outcome(b"1\n2\n\xA4\xA0\n\n4\n", all_words), refused_at(3));
    assert_eq!(outcome(b"1\n2\n\xA4\xA0\n\n4\n", first_words(3)), refused_at(3));
}

#[test]
fn a_solver_that_throws_the_error_away_gives_no_answer() {
    let careless = |input: &mut Input| {
        for _ in 0..5 {
            let _ = input.word("a word");
        }
        Ok(Vec::new())
    };
    for text in LETTERS_WITH_0XA0 {
        assert_eq!(outcome(text, careless), refused_at(1), "{}", input_start(text));
    }
}

#[test]
fn a_bad_number_keeps_its_own_error() {
    let two_numbers = |input: &mut Input| {
        (0..2).map(|_| Ok(input.digits("a number")?.to_vec())).collect::<Result<_>>()
    };
    for bytes in [b"1\xA0\xA4 ", b"1 \xA4\xA0"] {
        let error = "1: expected a number (digits only), found \"\u{FFFD}\"";
        assert_eq!(outcome(bytes, two_numbers), Err(error.into()));
    }
}

#[test]
fn a_word_after_the_last_value_is_a_warning_whatever_its_bytes() {
    for leftover in LETTERS_WITH_0XA0.into_iter().chain([&b"\xA0"[..]]) {
        let (words, warning) = outcome(&[YES_NO, leftover].join(&b' '), first_words(2)).unwrap();
        assert_eq!(words, as_written(YES_NO));
        let expected =
            if leftover[0] == 0xA0 { AMBIGUOUS } else { "expected the end of the input" };
        assert!(warning.unwrap().starts_with(&format!("1: {expected}")));
    }
    for leftover in LETTERS_WITH_0XA0 {
        let (words, warning) = outcome(&[b"a\xA0b ", leftover].concat(), first_words(2)).unwrap();
        assert_eq!(words, as_written(b"a b"));
        assert!(warning.unwrap().starts_with("1: expected the end of the input"));
    }
}
