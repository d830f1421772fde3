//! Shows a word of the input in a message: briefly, on one line, and escaped as `{:?}` does it.
//! That reveals control characters, but not the few printable ones that look blank, like U+3164.

const QUOTED_CHARACTERS: usize = 24;
/// Enough for those characters, at up to 4 bytes each, and to see that another follows.
const DECODED_BYTES: usize = 4 * QUOTED_CHARACTERS + 1;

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
    // Decoding all of a long word would take memory, which may be scarce.
    let text = String::from_utf8_lossy(&word[..word.len().min(DECODED_BYTES)]);
    let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{ellipsis}")
}

/// UTF-16 stores each ASCII character beside a zero byte. So when a file lacks its byte-order mark
/// and is taken for UTF-8, every second byte of a word is zero.
fn looks_like_utf16(word: &[u8]) -> bool {
    let has_one_zero = |pair: &[u8]| (pair[0] == 0) != (pair[1] == 0);
    // A word of one byte has no pairs, so it needs the first test.
    word.contains(&0) && word.windows(2).all(has_one_zero)
}
