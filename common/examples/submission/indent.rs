//! Indentation in fewer bytes.

use super::tokens::{text_of, Token};

/// What rustfmt indents by.
const SPACES_TO_A_TAB: usize = 4;

/// The text, indented with tabs. A line that starts inside a literal or a comment stays as it is.
pub fn with_tabs(tokens: &[Token]) -> String {
    let mut text = String::new();
    for line in tokens.split_inclusive(|token| token.text == "\n") {
        let tabs = line.iter().take_while(|token| token.text == " ").count() / SPACES_TO_A_TAB;
        text += &"\t".repeat(tabs);
        text += &text_of(&line[tabs * SPACES_TO_A_TAB..]);
    }
    text
}
