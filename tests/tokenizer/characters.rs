//! Words of any characters, against the text that was written and not against a reference.

use crate::brief::{first_difference, input_start};
use crate::forms;
use crate::naive::BLANKS;
use crate::random::Random;
use crate::readers::Pieces;

/// Asserts that `bytes`, in pieces of up to `largest`, hold exactly the `expected` words.
fn assert_words(bytes: &[u8], largest: usize, expected: &[&str]) {
    let reader = Pieces { rest: Some(bytes), largest, random: Random(6) };
    let answer = common::read(reader, |input| {
        let mut words = Vec::new();
        while !input.at_end()? {
            words.push(String::from_utf8(input.word("a word")?.to_vec()).unwrap());
        }
        Ok(words)
    });
    let words = answer.unwrap().output;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    if let Some(index) = first_difference(expected, &words) {
        let (expected, got) = (expected.get(index), words.get(index));
        let case = format!("`{}` in pieces of up to {largest}", input_start(bytes));
        panic!("word {index}: expected {expected:?}, got {got:?}; {case}");
    }
}

#[test]
fn every_character_comes_back_as_it_was_written() {
    let is_blank = |character: &char| BLANKS.contains(character) || "\r\n".contains(*character);
    let characters: Vec<char> = ('\0'..=char::MAX).filter(|it| !is_blank(it)).collect();
    let words: Vec<String> = characters.chunks(10).map(String::from_iter).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    for bytes in forms::encodings(&words.join(" ")) {
        for largest in [1, 7, usize::MAX] {
            assert_words(&bytes, largest, &words);
        }
    }
}

#[test]
fn half_a_pair_or_an_odd_byte_is_replaced_and_takes_nothing_with_it() {
    // The two halves of U+1F600, and a space.
    let (first, second, space) = (0xD83D, 0xDE00, 0x20);
    let cases: [(&[u16], &[u8], &[&str]); 11] = [
        (&[first], b"", &["\u{FFFD}"]),
        (&[second], b"", &["\u{FFFD}"]),
        (&[second, first], b"", &["\u{FFFD}\u{FFFD}"]),
        (&[first, space, second], b"", &["\u{FFFD}", "\u{FFFD}"]),
        (&[first, first, second, second], b"", &["\u{FFFD}\u{1F600}\u{FFFD}"]),
        (&[first, second], b"\xD8", &["\u{1F600}\u{FFFD}"]),
        (&[first, space], b"\xDE", &["\u{FFFD}", "\u{FFFD}"]),
        (&[first], b"\xDE", &["\u{FFFD}\u{FFFD}"]),
        // The DOS end mark, as one byte and as a unit.
        (&[first, second], b"\x1A", &["\u{1F600}"]),
        (&[first], b"\x1A", &["\u{FFFD}"]),
        (&[first, 0x1A], b"", &["\u{FFFD}"]),
    ];
    for (units, odd_byte, expected) in cases {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let mut bytes = order(0xFEFF).to_vec();
            bytes.extend(units.iter().copied().flat_map(order));
            bytes.extend(odd_byte);
            for largest in 1..=bytes.len() + 1 {
                assert_words(&bytes, largest, expected);
            }
        }
    }
}
