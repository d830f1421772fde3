//! Text in code pages, against the words that were written and not against a reference.

use crate::at_end::numbers_to_the_end;
use crate::brief::input_start;
use crate::random::Random;
use crate::readers::{Broken, Pieces};
use crate::{forms, naive, NextWord, LONG_WORD, NUMERAL, WORD};
use common::{Answer, Input, Result};
use std::io::{self, Read};

const AMBIGUOUS: &str = "0xA0 may be a no-break space or a letter; save the input as UTF-8";

/// Words that hold the byte 0xA0, where it is no blank.
const LETTERS_WITH_0XA0: [&[u8]; 11] = [
    b"est\xA0",                  // "está" in CP850
    b"5\xA0",                    // "5á" in CP850
    b"1 \xA0 2",                 // "1 á 2" in CP850
    b"\xE0\xA0\xAD\xAE",         // "рано" in CP866, whose first three bytes are also UTF-8
    b"\xA4\xA0",                 // "да" in CP866
    b"\xA0\xA4",                 // "ад" in CP866
    b"\xEF \xA0 \xA1",           // "я а б" in CP866
    b"\xE0\xA0\xAD\xAE \xA0",    // "рано а" in CP866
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

fn words_to_the_end(input: &mut Input, next_word: NextWord) -> Result<Vec<Vec<u8>>> {
    let mut words = Vec::new();
    while !input.at_end()? {
        words.push(next_word(input)?.to_vec());
    }
    Ok(words)
}

fn all_words(input: &mut Input) -> Result<Vec<Vec<u8>>> {
    words_to_the_end(input, LONG_WORD)
}

fn list_after_a_number(next_word: NextWord) -> impl Fn(&mut Input) -> Result<Vec<Vec<u8>>> {
    move |input| {
        input.number("a number")?;
        words_to_the_end(input, next_word)
    }
}

fn first_words(count: usize, next_word: NextWord) -> impl Fn(&mut Input) -> Result<Vec<Vec<u8>>> {
    move |input| (0..count).map(|_| Ok(next_word(input)?.to_vec())).collect()
}

fn as_written(text: &[u8]) -> Vec<Vec<u8>> {
    text.split(|&byte| byte == b' ').map(<[u8]>::to_vec).collect()
}

fn refused_at(line: usize) -> Outcome {
    Err(format!("{line}: {AMBIGUOUS}"))
}

/// Whether a text is in a code page and holds 0xA0. This looks at the bytes, and at no word.
pub fn is_ambiguous(bytes: &[u8]) -> bool {
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    !is_utf16 && std::str::from_utf8(bytes).is_err() && bytes.contains(&0xA0)
}

/// Whether a text has no words unless its 0xA0 is a letter. `at_end` refuses that to any solver.
pub fn is_only_0xa0(bytes: &[u8]) -> bool {
    is_ambiguous(bytes) && naive::words(bytes).is_empty()
}

/// The error for an ambiguous text, on the line of its first 0xA0.
pub fn refusal(bytes: &[u8]) -> String {
    let first_0xa0 = bytes.iter().position(|&byte| byte == 0xA0).unwrap();
    let line = naive::lines(&bytes[..=first_0xa0]).len();
    refused_at(line).unwrap_err()
}

/// Asserts that a solver which reads every word gets that error.
pub fn assert_refused(bytes: &[u8]) {
    let endless = first_words(usize::MAX, WORD);
    assert_eq!(outcome(bytes, endless), Err(refusal(bytes)), "{}", input_start(bytes));
}

#[test]
fn the_cases_in_the_manual() {
    let two_numbers = |input: &mut Input| Ok(vec![input.number("one")?, input.number("another")?]);
    for solve in [two_numbers, numbers_to_the_end] {
        let numbers = common::read(&b"1 \xA0 2 \xA0"[..], solve).unwrap();
        assert_eq!(numbers.output, [1, 2]);
        assert!(numbers.warning.is_none());
    }

    for next_word in [WORD, LONG_WORD] {
        let two_words = first_words(2, next_word);
        assert_eq!(outcome(b"1 \xA0 2", &two_words), refused_at(1));
        assert_eq!(outcome(b"a b\xA0", &two_words), refused_at(1));
        let warning = Some(format!("1: {AMBIGUOUS}"));
        assert_eq!(outcome(b"a b \xA0", &two_words), Ok((as_written(b"a b"), warning)));
        assert_eq!(outcome(b"a b \xA0", |input| words_to_the_end(input, next_word)), refused_at(1));
    }

    for next_word in [WORD, LONG_WORD, NUMERAL] {
        assert_eq!(outcome(b"5 \xA0", list_after_a_number(next_word)), refused_at(1));
        for bytes in [&b"5\xA0"[..], b"\xA0 5 \xA0"] {
            assert_eq!(outcome(bytes, list_after_a_number(next_word)), Ok((Vec::new(), None)));
        }
    }
}

#[test]
fn a_text_counts_as_utf8_until_a_byte_shows_otherwise() {
    // "ран да" in CP866. The first word holds 0xA0, but is also UTF-8.
    let bytes = b"\xE0\xA0\xAD \xA4\xA0";
    let extra = Some("1: expected the end of the input, found \"\u{FFFD}\"".into());
    assert_eq!(outcome(bytes, first_words(1, WORD)), Ok((as_written(b"\xE0\xA0\xAD"), extra)));
    assert_eq!(outcome(bytes, first_words(2, WORD)), refused_at(1));
    // The first no-break space is UTF-8, so `at_end` is the first to pass a doubtful 0xA0.
    assert_eq!(outcome(b"5\xC2\xA0 \xA0", list_after_a_number(NUMERAL)), refused_at(1));
}

#[test]
fn no_letter_is_dropped_as_a_blank() {
    for text in LETTERS_WITH_0XA0 {
        assert_eq!(outcome(text, all_words), refused_at(1), "{}", input_start(text));
        for next_word in [WORD, LONG_WORD] {
            let counted = first_words(as_written(text).len(), next_word);
            assert_eq!(outcome(text, counted), refused_at(1), "{}", input_start(text));
        }
    }
}

#[test]
fn no_no_break_space_is_kept_as_part_of_a_letter() {
    // "К", a no-break space and "ы" in Windows-1251. The first two bytes are also UTF-8.
    assert_refused(b"\xCA\xA0\xFB");
    // The byte in each later place of a character.
    for character in ["\u{800}", "†", "\u{20000}", "\u{10800}", "\u{10020}"] {
        assert_refused(&[character.as_bytes(), b"\xFB"].concat());
    }
}

#[test]
fn words_without_0xa0_come_back_as_bytes() {
    // The second has 0xFF, which is "я" in Windows-1251 and a no-break space in CP850.
    for text in [YES_NO, b"a\xFFb \xFF"] {
        assert_eq!(outcome(text, all_words), Ok((as_written(text), None)));
    }
}

#[test]
fn any_two_letters_come_back_as_written_or_are_refused() {
    for first in 0x80..=0xFF {
        for second in 0x80..=0xFF {
            let text = [b'a', first, second, b'b'];
            let expected = match [first, second] {
                [0xC2, 0xA0] => Ok((as_written(b"a b"), None)),
                _ if is_ambiguous(&text) => refused_at(1),
                _ => Ok((as_written(&text), None)),
            };
            assert_eq!(outcome(&text, all_words), expected, "{}", input_start(&text));
        }
    }
}

#[test]
fn a_no_break_space_parts_words_in_utf8_and_utf16() {
    for text in ["a b", "à b", "да нет"] {
        for bytes in forms::encodings(&text.replace(' ', "\u{A0}")) {
            assert_eq!(outcome(&bytes, all_words), Ok((as_written(text.as_bytes()), None)));
        }
    }
}

#[test]
fn a_lone_0xa0_is_a_blank_only_for_a_solver_of_numbers() {
    let bytes = b"-5\xA01.5 \xA0\n7\xA0";
    assert_eq!(outcome(bytes, first_words(3, NUMERAL)), Ok((as_written(b"-5 1.5 7"), None)));
    // One call for text is enough, before the numbers or after them.
    for next_word in [WORD, LONG_WORD] {
        for calls in [[next_word, NUMERAL, NUMERAL], [NUMERAL, NUMERAL, next_word]] {
            let mixed =
                |input: &mut Input| calls.iter().map(|call| Ok(call(input)?.to_vec())).collect();
            for bytes in [b"1\xA02 3", b"1 2\xA03"] {
                assert_eq!(outcome(bytes, mixed), refused_at(1));
            }
        }
    }
}

#[test]
fn a_solver_never_gets_a_word_that_lost_a_lone_0xa0() {
    for next_word in [WORD, LONG_WORD] {
        let last_column = |input: &mut Input| {
            let (height, width) = (input.number("the height")?, input.number("the width")?);
            // This would panic on a short row.
            (0..height).map(|_| Ok(vec![next_word(input)?[width as usize - 1]])).collect()
        };
        // The rows are "где" and "бва" in CP866.
        assert_eq!(outcome(b"2 3\n\xA3\xA4\xA5\n\xA1\xA2\xA0\n", last_column), refused_at(3));
    }
}

#[test]
fn at_end_never_passes_a_word_of_one_letter() {
    // This would panic if a word were missing.
    let second_word = |input: &mut Input| Ok(vec![all_words(input)?.remove(1)]);
    assert_eq!(outcome(b"a\n\xA0\n", second_word), refused_at(2));
}

#[test]
fn a_list_that_is_only_0xa0_is_refused_whatever_it_should_hold() {
    for next_word in [WORD, LONG_WORD, NUMERAL] {
        assert_eq!(outcome(b"\xA0", |input| words_to_the_end(input, next_word)), refused_at(1));
        for bytes in [&b"1\n\xA0 \xA0"[..], b"1\r\n\xA0\r\n\xA0\r\n\x1A"] {
            assert_eq!(outcome(bytes, list_after_a_number(next_word)), refused_at(2));
        }
    }
}

#[test]
fn a_list_of_numbers_may_start_or_end_with_a_lone_0xa0() {
    for bytes in [&b"1 2 3\n\xA0"[..], b"1\n\xA02 3"] {
        assert_eq!(outcome(bytes, list_after_a_number(NUMERAL)), Ok((as_written(b"2 3"), None)));
    }
}

#[test]
fn a_list_is_empty_if_a_lone_0xa0_was_a_blank_before_it() {
    for bytes in [&b"1\xA0"[..], b"1\xA0\n\xA0", b"\xA01\n\xA0"] {
        assert_eq!(outcome(bytes, list_after_a_number(NUMERAL)), Ok((Vec::new(), None)));
    }
}

#[test]
fn at_end_as_a_check_after_the_values_refuses_what_is_read_without_it() {
    let counted = |input: &mut Input| first_words(input.count("a count", 1..=9)?, NUMERAL)(input);
    let checked = |input: &mut Input| {
        let values = counted(input)?;
        input.at_end()?;
        Ok(values)
    };
    let answer = Ok((as_written(b"1 2"), None));
    assert_eq!(outcome(b"2 1 2 \xA0", checked), refused_at(1));
    assert_eq!(outcome(b"2 1 2\xA0", checked), answer);
    assert_eq!(outcome(b"2 1 2 \xA0", counted), answer);

    let extra = Some("1: expected the end of the input, found \"3\"".into());
    assert_eq!(outcome(b"2 1 2 3", counted), Ok((as_written(b"1 2"), extra)));
}

#[test]
fn a_list_of_no_break_spaces_is_empty_in_utf8_and_utf16() {
    for bytes in forms::encodings("1\n\u{A0} \u{A0}") {
        assert_eq!(outcome(&bytes, list_after_a_number(WORD)), Ok((Vec::new(), None)));
    }
}

#[test]
fn a_list_stays_refused_when_the_solver_asks_again() {
    let careless = |input: &mut Input| {
        assert!(input.at_end().is_err() && input.at_end().is_err());
        Ok(Vec::new())
    };
    assert_eq!(outcome(b"\n\xA0", careless), refused_at(2));
}

#[test]
fn neither_order_nor_distance_matters() {
    // A no-break space, a letter with 0xA0 and a byte that is not UTF-8, in all six orders.
    let mut parts = ["a\u{A0}b".as_bytes(), "à".as_bytes(), b"\xFF"];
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
fn the_error_names_the_line_of_the_first_0xa0() {
    let cases: [(&[u8], usize); 4] = [
        (b"a\xA0b\nc\n\xE9", 1),
        (b"a\r\n\r\n\xA0\r\n\xA0\r\nb", 3),
        (b"a\n\xC2\xA0\nb\n\xE9\xA0", 2),
        (b"a\n\xC3\xA0\nb\n\xE9\xA0", 2),
    ];
    for (bytes, line) in cases {
        assert_eq!(outcome(bytes, all_words), refused_at(line), "{}", input_start(bytes));
    }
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
    for values in [YES_NO, "a à".as_bytes()] {
        for leftover in LETTERS_WITH_0XA0 {
            let bytes = [values, leftover].join(&b' ');
            let (words, warning) = outcome(&bytes, first_words(2, WORD)).unwrap();
            assert_eq!(words, as_written(values));
            assert!(warning.unwrap().starts_with("1: expected the end of the input, found \""));
        }
    }
}

#[test]
fn a_0xa0_that_ends_the_last_value_is_an_error() {
    assert_eq!(outcome(&[YES_NO, b"\xA0 "].concat(), first_words(2, WORD)), refused_at(1));
}

#[test]
fn a_0xa0_after_the_last_value_is_a_warning_only_for_a_solver_of_words() {
    let cases: [(&[u8], &[u8], usize); 5] = [
        (b"1 a", b" \xA0", 1),
        (b"1 a", b"\r\n\r\n\xA0\r\n\xA0\xA0\r\n\x1A", 3),
        (YES_NO, b"\n\xA0", 2),
        // In a text that is not UTF-8, these two bytes may be letters too.
        (YES_NO, b"\n\xC2\xA0", 2),
        // Like the error, the warning names the first 0xA0. Here it is in "ран", in CP866.
        (b"1 \xE0\xA0\xAD", b"\n\xA0", 1),
    ];
    for (values, rest, line) in cases {
        let bytes = [values, rest].concat();
        let warning = Some(format!("{line}: {AMBIGUOUS}"));
        for (next_word, warning) in [(WORD, &warning), (LONG_WORD, &warning), (NUMERAL, &None)] {
            let expected = Ok((as_written(values), warning.clone()));
            let got = outcome(&bytes, first_words(2, next_word));
            assert_eq!(got, expected, "{}", input_start(&bytes));
        }
    }
}

#[test]
fn a_0xa0_after_the_last_value_joins_an_earlier_warning() {
    let counted = |input: &mut Input| first_words(input.count("a count", 2..=9)?, WORD)(input);
    let both = format!("1: expected a count (2 to 9), found \"1\"; line 3: {AMBIGUOUS}");
    assert_eq!(outcome(b"1\na\n\xA0\n", counted), Ok((as_written(b"a"), Some(both))));
}

#[test]
fn a_no_break_space_after_the_last_value_is_a_blank_in_utf8_and_utf16() {
    for bytes in forms::encodings("1 à \u{A0}\n\u{A0}") {
        let expected = Ok((as_written("1 à".as_bytes()), None));
        assert_eq!(outcome(&bytes, first_words(2, WORD)), expected);
    }
}

#[test]
fn a_failed_read_keeps_its_own_error() {
    // The read fails after the last value, and then inside it.
    for (bytes, count) in [(&b"1 5 \xA0\xC3"[..], 2), (b"\xE9 \xA0", 1), (b"\xE9 \xA0b", 2)] {
        let error = common::read(bytes.chain(Broken), first_words(count, WORD)).unwrap_err();
        assert_eq!(error.to_string(), "1: cannot read: bad sector", "{}", input_start(bytes));
    }
}

#[test]
fn the_limit_of_the_input_keeps_its_own_error() {
    for count in [1, 2] {
        let reader = b"\xE9 \xA0".chain(io::repeat(b' ').take(64 << 20));
        let error = common::read(reader, first_words(count, WORD)).unwrap_err();
        let too_large = "1: expected an input within the limit of 64 MiB, found more";
        assert_eq!(error.to_string(), too_large);
    }
}
