//! The warnings and errors that do not depend on the problem.

use super::COUNT;
use crate::support::{assert_answer, assert_error, assert_warning, forms};
use crate::SUBJECT;

#[test]
fn an_input_without_words_is_an_error() {
    for form in forms::all("").into_iter().chain(forms::all(" \n\n")) {
        assert_error(form, &format!("1: expected {COUNT}, found the end of the input"));
    }
}

#[test]
fn only_plain_digits_make_a_number() {
    for word in
        ["-3", "+3", "1.5", "1,000", "10,", "1e3", "abc", "ă", "б", "٣", "３", "𝟑", "/", ":"]
    {
        let error = format!("1: expected {COUNT} (digits only), found \"{word}\"");
        for bytes in forms::encodings(&format!("{word} 1 1 1 1 1\n")) {
            assert_error(bytes, &error);
        }
    }
}

#[test]
fn a_count_may_have_leading_zeros() {
    assert_answer("0".repeat(30) + SUBJECT.input, SUBJECT.output);
}

#[test]
fn quoted_input_is_escaped_and_cut_short() {
    let (fits, too_long) = ("ă".repeat(24), "ă".repeat(25));
    let (widest, wider) = ("𠀠".repeat(24), "𠀠".repeat(25));
    for (word, quoted) in [
        (&b"1\x1B[0m\0"[..], r#""1\u{1b}[0m\0""#),
        (b"1\x1A 1", r#""1\u{1a}""#),
        (b"1'000\\\"", r#""1'000\\\"""#),
        (b"\xB11", "\"\u{FFFD}1\""),
        (b"\xC4\x83\xE3\xC3\xA0\xE2\x82", "\"ă\u{FFFD}à\u{FFFD}\""),
        (&[0xB1; 25], &format!("\"{}\"...", "\u{FFFD}".repeat(24))),
        (b"\0\0", r#""\0\0""#),
        (b"\xFF\xFE1\x002", "\"1\u{FFFD}\""),
        (b" \xEF\xBB\xBF1", r#""\u{feff}1""#),
        (fits.as_bytes(), &format!("\"{fits}\"")),
        (too_long.as_bytes(), &format!("\"{fits}\"...")),
        (widest.as_bytes(), &format!("\"{widest}\"")),
        (wider.as_bytes(), &format!("\"{widest}\"...")),
    ] {
        assert_error(word, &format!("1: expected {COUNT} (digits only), found {quoted}"));
    }
}

#[test]
fn a_leftover_is_a_warning_on_its_own_line_in_every_form() {
    for form in forms::all(&format!("{}\n\n7 more\n", SUBJECT.input)) {
        assert_warning(form, SUBJECT.output, "5: expected the end of the input, found \"7\"");
    }
}

#[test]
fn utf16_without_its_mark_is_named() {
    let cause = "(is this UTF-16 without a byte-order mark?)";
    for (bytes, line, quoted) in [
        (&b"1\x002\0\n\0"[..], 1, r"1\02\0"),
        (b"\x001\x002\0\n", 1, r"\01\02\0"),
        (b"\r\0\n\x001\0", 2, r"\0"),
    ] {
        let error = format!("{line}: expected {COUNT} (digits only), found \"{quoted}\" {cause}");
        assert_error(bytes, &error);
    }
}
