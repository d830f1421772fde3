//! Spacing and encoding change nothing.

use crate::support::{assert_answer, forms};
use crate::SUBJECT;

#[test]
fn every_saved_form_gives_the_same_answer() {
    for form in forms::all(SUBJECT.input) {
        assert_answer(form, SUBJECT.output);
    }
}

#[test]
fn every_line_layout_gives_the_same_answer() {
    let words: Vec<&str> = SUBJECT.input.split_whitespace().collect();
    for gap in [" ", "\n", "\n\n", " \r\t\u{A0}\r\n\n "] {
        assert_answer(format!("{gap}{}{gap}", words.join(gap)), SUBJECT.output);
    }
}
