//! A whole-file tokenizer, too plain to be wrong.

/// What parts the words of a line.
pub const BLANKS: [char; 5] = [' ', '\t', '\x0B', '\x0C', '\u{A0}'];

/// Every word, with its line number.
pub fn words(bytes: &[u8]) -> Vec<(usize, String)> {
    let mut words = Vec::new();
    for (number, line) in (1..).zip(lines(bytes)) {
        words.extend(words_of(&line).into_iter().map(|word| (number, word.into())));
    }
    words
}

pub fn words_of(line: &str) -> Vec<&str> {
    line.split(BLANKS).filter(|part| !part.is_empty()).collect()
}

/// Every line without its line end, blank lines included.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => utf8(rest),
    };
    let text = text.strip_suffix('\x1A').unwrap_or(&text).replace("\r\n", "\n");
    text.split_terminator(['\n', '\r']).map(String::from).collect()
}

/// Outside a character, 0xA0 is a no-break space and any other byte is written as its value.
#[allow(clippy::incompatible_msrv)]
pub fn utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for &byte in chunk.invalid() {
            text += &if byte == 0xA0 { "\u{A0}".into() } else { format!("\\x{byte:x}") };
        }
    }
    text
}

fn utf16(bytes: &[u8], order: fn([u8; 2]) -> u16) -> String {
    let unit = |bytes: &[u8]| match *bytes {
        [0x1A] => 0x1A,
        [first, second] => order([first, second]),
        _ => 0xFFFD,
    };
    String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>())
}
