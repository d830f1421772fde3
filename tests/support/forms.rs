//! The ways in which one text can be saved.

/// `text` under every spacing and encoding that keeps its words on their lines.
pub fn all(text: &str) -> Vec<Vec<u8>> {
    let spacings = [
        text.to_string(),
        text.trim_end().to_string(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n  "),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{A0}"),
        text.replace(' ', "\x0B").replace('\n', "\x0C\n"),
        text.to_string() + "\x1A",
        text.trim_end().to_string() + "\x1A",
    ];
    let mut forms: Vec<Vec<u8>> = spacings.iter().flat_map(|text| encodings(text)).collect();
    // A DOS tool appends its end mark as a single byte, also to UTF-16.
    forms.extend(encodings(text).map(|bytes| [bytes, vec![0x1A]].concat()));
    // Windows code pages store the no-break space as one byte.
    forms.push(text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect());
    forms
}

/// Plain UTF-8, then with a byte-order mark UTF-8, UTF-16LE and UTF-16BE.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}
