//! Shows a word of the input in a message: briefly, on one line, and with nothing invisible.

use std::str;

const QUOTED_CHARACTERS: usize = 24;

/// What a message says was found. An empty word is the end of the input.
pub fn describe(word: &[u8]) -> String {
    if word.is_empty() {
        return "the end of the input".into();
    }
    let mut text = quote(word);
    if looks_like_utf16(word) {
        text += " (is this UTF-16 without a byte-order mark?)";
    }
    text
}

/// The start of `word`, escaped and in double quotes.
fn quote(word: &[u8]) -> String {
    let mut text = String::new();
    let mut rest = word;
    for _ in 0..QUOTED_CHARACTERS {
        if rest.is_empty() {
            break;
        }
        match first_character(rest) {
            // Rust would escape an apostrophe, but between double quotes it needs no escape.
            Some('\'') => {
                text.push('\'');
                rest = &rest[1..];
            }
            Some(character) => {
                text.extend(character.escape_debug());
                rest = &rest[character.len_utf8()..];
            }
            // A byte that is not UTF-8 shows as its value.
            None => {
                text += &format!("\\x{:02x}", rest[0]);
                rest = &rest[1..];
            }
        }
    }
    let ellipsis = if rest.is_empty() { "" } else { "..." };
    format!("\"{text}\"{ellipsis}")
}

/// The character that `bytes` start with, unless they do not start with UTF-8.
fn first_character(bytes: &[u8]) -> Option<char> {
    // A character takes one to four bytes, and no shorter part of it is valid.
    for width in 1..=bytes.len().min(4) {
        if let Ok(text) = str::from_utf8(&bytes[..width]) {
            return text.chars().next();
        }
    }
    None
}

/// UTF-16 stores each ASCII character beside a zero byte. So when a file lacks its byte-order mark
/// and is taken for UTF-8, every second byte of a word is zero.
fn looks_like_utf16(word: &[u8]) -> bool {
    let has_one_zero = |pair: &[u8]| (pair[0] == 0) != (pair[1] == 0);
    // A word of one byte has no pairs, so it needs the first test.
    word.contains(&0) && word.windows(2).all(has_one_zero)
}
