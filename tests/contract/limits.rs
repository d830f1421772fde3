//! The hard limits, from both sides.

use super::COUNT;
use crate::support::{assert_answer, assert_error, assert_warning, forms};
use crate::SUBJECT;

const INPUT_LIMIT: usize = 64 << 20;

/// `text` after as many spaces as make `size` bytes.
fn padded(text: &str, size: usize) -> String {
    " ".repeat(size - text.len()) + text
}

#[test]
fn an_input_may_have_64_mib() {
    let full = padded(SUBJECT.input, INPUT_LIMIT);
    assert_answer(&full, SUBJECT.output);
    assert_error(full + " ", "2: expected an input within the limit of 64 MiB, found more");
}

#[test]
fn no_limit_applies_to_a_leftover() {
    let warning = format!("3: expected the end of the input, found \"{}\"...", "7".repeat(24));
    let leftover = format!("{}{}", SUBJECT.input, "7".repeat(100));
    assert_warning(leftover.clone() + &"7".repeat(100_000), SUBJECT.output, &warning);
    assert_warning(padded(&leftover, INPUT_LIMIT + 50), SUBJECT.output, &warning);
}

#[test]
fn the_limit_may_cut_a_leftover_inside_a_pair_of_utf16() {
    // With the byte-order mark and the pair's first half, these units fill the input.
    let text = padded(SUBJECT.input, INPUT_LIMIT / 2 - 2) + "\u{1F600}";
    let [_, _, utf16, _] = forms::encodings(&text);
    assert_warning(utf16, SUBJECT.output, "3: expected the end of the input, found \"\u{FFFD}\"");
}

#[test]
fn a_word_may_have_50_000_bytes_in_any_encoding() {
    let (count, values) = SUBJECT.input.split_once('\n').unwrap();
    for bytes in forms::encodings(&format!("{count:0>50000}\n{values}")) {
        assert_answer(bytes, SUBJECT.output);
    }
    // The limit counts UTF-8, so the euro signs pass it although UTF-16 stores them in less.
    for filler in ["0", "x", "€"] {
        let quoted = filler.repeat(24);
        let error =
            format!("1: expected {COUNT} within the limit of 50,000 bytes, found \"{quoted}\"...");
        for bytes in forms::encodings(&filler.repeat(50_001 / filler.len())) {
            assert_error(bytes, &error);
        }
    }
}

#[test]
fn a_count_past_a_million_is_refused_and_never_wraps() {
    // The last two are 2^32 + 2 and 2^64 + 2.
    for count in ["1000001", "4294967298", "18446744073709551618"] {
        let error = format!("1: expected {COUNT} within the limit of 1,000,000, found \"{count}\"");
        assert_error(format!("{count}\n1 1 1 1\n"), &error);
    }
}
