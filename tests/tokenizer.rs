//! `common`'s tokenizer in memory, on readers that deliver their bytes in pieces.

#[path = "tokenizer/at_end.rs"]
mod at_end;
#[path = "support/brief.rs"]
mod brief;
#[path = "tokenizer/characters.rs"]
mod characters;
#[path = "tokenizer/code_pages.rs"]
mod code_pages;
#[path = "support/forms.rs"]
mod forms;
#[path = "support/naive.rs"]
mod naive;
#[path = "support/random.rs"]
mod random;
#[path = "support/readers.rs"]
mod readers;

use brief::{excerpt, first_difference, input_start};
use common::Input;
use random::Random;
use readers::{Broken, Pieces, Recorder};
use std::io::{self, Read};

/// A call that gives the next word.
type NextWord = for<'a> fn(&'a mut Input) -> common::Result<&'a [u8]>;

const WORD: NextWord = |input| input.word("a word");
const LONG_WORD: NextWord = |input| input.long_word("a word");
const NUMERAL: NextWord = |input| input.numeral("a word");

/// Compares the words and their lines with the naive tokenizer's. It reads them twice, until a word
/// is missing. The second reading asks `at_end` before each word, and checks a message made there.
fn assert_same_words(bytes: &[u8], largest: usize, next_word: NextWord) {
    let expected = naive::words(bytes);
    let last_line = expected.last().map_or(1, |(line, _)| *line);
    let error = format!("{last_line}: expected a word, found the end of the input");
    for asks_for_the_end in [false, true] {
        let case = format!("at_end: {asks_for_the_end}; the input starts `{}`", input_start(bytes));
        let reader = Pieces { rest: Some(bytes), largest, random: Random(bytes.len() as u64) };
        let mut words = Vec::new();
        let end = common::read::<()>(reader, |input| loop {
            if asks_for_the_end {
                let is_done = words.len() == expected.len();
                // Asking again must change nothing.
                assert_eq!([input.at_end()?, input.at_end()?], [is_done; 2], "{case}");
                let message = match expected.get(words.len()) {
                    Some((line, _)) => format!("{line}: expected a word, found more"),
                    None => error.clone(),
                };
                assert_eq!(input.unexpected("a word").to_string(), message, "{case}");
            }
            let word = naive::utf8(next_word(input)?);
            words.push((input.line(), word));
        });
        if let Some(index) = first_difference(&expected, &words) {
            let [expected, got] = [&expected, &words]
                .map(|all| all.get(index).map(|(line, word)| (line, excerpt(word, 80))));
            panic!("word {index}: expected {expected:?}, got {got:?}; {case}");
        }
        if asks_for_the_end && code_pages::is_only_0xa0(bytes) {
            assert_eq!(end.unwrap_err().to_string(), code_pages::refusal(bytes), "{case}");
        } else {
            assert_eq!(end.unwrap_err().to_string(), error, "{case}");
        }
    }
}

/// `word` must refuse an ambiguous text instead, but `numeral` still reads it.
fn assert_same_words_unless_ambiguous(bytes: &[u8], piece_sizes: &[usize]) {
    let next_word = if code_pages::is_ambiguous(bytes) {
        code_pages::assert_refused(bytes);
        NUMERAL
    } else {
        WORD
    };
    for &largest in piece_sizes {
        assert_same_words(bytes, largest, next_word);
    }
}

#[test]
fn every_short_string_of_telling_bytes() {
    let alphabet = b"1 \r\n\0\x1A\xC2\xA0\xEF\xBB\xBF\xFF\xFE\xF0";
    for length in 0..=4 {
        for code in 0..alphabet.len().pow(length) {
            let byte = |place| alphabet[code / alphabet.len().pow(place) % alphabet.len()];
            let bytes: Vec<u8> = (0..length).map(byte).collect();
            assert_same_words_unless_ambiguous(&bytes, &[1, 100]);
        }
    }
}

#[test]
fn every_form_in_pieces_of_any_size() {
    let mut random = Random(1);
    let parts =
        ["0", "1234567", "ă", "à", "€", "†", "𠀠", "\u{FEFF}", "\u{FFFE}", "\x1A", " ", " ", "\n"];
    let text: String = (0..40_000).map(|_| parts[random.index(parts.len())]).collect();
    for form in forms::all(&text) {
        assert_same_words_unless_ambiguous(&form, &[1, 7, 5000, 1 << 20]);
    }
}

#[test]
fn the_longest_words_fit_wherever_they_start() {
    // In UTF-16 the euro signs grow by half when they are decoded.
    let (digits, signs) = ("7".repeat(50_000), "€".repeat(16_666));
    for bytes in forms::encodings(&format!("{digits}\r\n{signs}\u{A0}").repeat(4)) {
        for largest in [1, 40_000, 1 << 20] {
            assert_same_words(&bytes, largest, WORD);
        }
    }
}

#[test]
fn a_long_word_is_read_whole_in_any_encoding_and_any_pieces() {
    for length in [1, 50_000, 50_001, 1_000_000] {
        let word: String = "a1\u{e0}7".chars().cycle().take(length).collect();
        for bytes in forms::encodings(&format!("{word}\u{A0}{word}\r\n5 {word}")) {
            for largest in [100, 1 << 20] {
                let reader = Pieces { rest: Some(&bytes), largest, random: Random(1) };
                let end = common::read::<()>(reader, |input| {
                    for _ in 0..2 {
                        assert!(input.long_word("a string")? == word.as_bytes(), "{length}");
                    }
                    assert_eq!(input.number("a number")?, 5);
                    assert!(input.long_word("a string")? == word.as_bytes(), "{length}");
                    input.long_word("one more").map(drop)
                });
                let error = "2: expected one more, found the end of the input";
                assert_eq!(end.unwrap_err().to_string(), error);
            }
        }
    }
}

#[test]
fn a_long_word_ends_at_the_limit_of_the_input() {
    let end = common::read(io::repeat(b'1'), |input| input.long_word("a string").map(drop));
    let error = "1: expected an input within the limit of 64 MiB, found more";
    assert_eq!(end.unwrap_err().to_string(), error);
}

#[test]
fn every_read_lands_on_a_multiple_of_64() {
    // Words of many lengths straddle the reads, so the text that is kept has many lengths too.
    let words: Vec<String> = (1..=700).map(|length| "7".repeat(length)).collect();
    for bytes in forms::encodings(&words.join(" ")) {
        for largest in [1, 1000, usize::MAX] {
            let pieces = Pieces { rest: Some(&bytes), largest, random: Random(2) };
            let mut recorder = Recorder { pieces, addresses: Vec::new() };
            let answer = common::read(&mut recorder, |input| {
                words.iter().map(|_| Ok(input.word("a word")?.len())).collect()
            });
            let lengths: Vec<usize> = answer.unwrap().output;
            assert_eq!(lengths, Vec::from_iter(1..=700));
            let mut offsets: Vec<usize> = recorder.addresses.iter().map(|at| at % 64).collect();
            offsets.dedup();
            assert_eq!(offsets, [0], "in pieces of up to {largest} bytes");
        }
    }
}

#[test]
fn any_other_byte_in_any_place_spoils_a_number() {
    for stray in (0..=u8::MAX).filter(|byte| !b" \t\r\n\x0B\x0C\xA0".contains(byte)) {
        for place in 0..20 {
            let mut text = *b"01234567899876543210 ";
            text[place] = stray;
            let outcome = common::read(&text[..], |input| input.digits("it").map(<[u8]>::len));
            let length = outcome.ok().map(|answer| answer.output);
            assert_eq!(length, stray.is_ascii_digit().then_some(20), "{stray} at {place}");
        }
    }
}

#[test]
fn a_number_is_exact_up_to_the_largest_u64_after_any_zeros() {
    for number in [0, 10u64.pow(19), u64::MAX - 1, u64::MAX] {
        for zeros in [0, 1, 1000] {
            let text = format!("{}{number}", "0".repeat(zeros));
            let answer = common::read(text.as_bytes(), |input| input.number("the weight"));
            assert_eq!(answer.unwrap().output, number);
        }
    }
}

#[test]
fn a_number_past_the_largest_u64_is_an_error() {
    // The first overflows as its last digit is added, and the others as they are multiplied by 10.
    for word in ["18446744073709551616", "18446744073709551620", "100000000000000000000000"] {
        let outcome =
            common::read(format!("\n{word}").as_bytes(), |input| input.number("the weight"));
        let error = format!("2: expected the weight (at most {}), found \"{word}\"", u64::MAX);
        assert_eq!(outcome.unwrap_err().to_string(), error);
    }
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    for text in ["", "12", "12 "] {
        let outcome = common::read(text.as_bytes().chain(Broken), |input| input.number("it"));
        assert_eq!(outcome.unwrap_err().to_string(), "1: cannot read: bad sector");
    }
}

#[test]
fn a_solver_can_see_and_skip_the_unread_text() {
    let answer = common::read(&b"1 22 333 4\n"[..], |input| {
        input.word("the first")?;
        assert_eq!(input.unread(), b" 22 333 4\n");
        input.skip(" 22".len());
        let third = input.number("the third")?;
        input.skip(usize::MAX);
        Ok(third)
    });
    let common::Answer { output, warning } = answer.unwrap();
    assert_eq!((output, warning.is_none()), (333, true));
}

#[test]
fn a_0xa0_is_a_blank_only_outside_a_character() {
    let text = b"\xC3\xA0\xC2\xA0\xE2\x80\xA0\x0B\xE0\xA0\x80\x0C1";
    let answer = common::read(&text[..], |input| {
        (0..4).map(|_| input.word("a word").map(<[u8]>::to_vec)).collect::<Result<Vec<_>, _>>()
    });
    let common::Answer { output, warning } = answer.unwrap();
    assert_eq!(output, ["à".as_bytes(), "†".as_bytes(), "\u{800}".as_bytes(), b"1"]);
    assert!(warning.is_none());
    // After a whole character, and after the start of one that never ends.
    code_pages::assert_refused(b"\xC3\xA0\xA0");
    code_pages::assert_refused(b"\xE2\xA01");
}

#[test]
fn an_error_keeps_its_line_when_the_solver_reads_on() {
    for (words_before, line) in [(0, 1), (1, 2), (2, 3)] {
        let outcome = common::read::<()>(&b"\na\nb\nc\n"[..], |input| {
            (0..words_before).try_for_each(|_| input.word("a word").map(drop))?;
            assert_eq!(input.line(), line);
            let error = input.unexpected("another");
            input.word("a later word")?;
            Err(error)
        });
        assert!(outcome.unwrap_err().to_string().starts_with(&format!("{line}: expected another")));
    }
}
