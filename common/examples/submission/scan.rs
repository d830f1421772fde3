//! Where a token ends, by Rust's lexical rules.

/// Only the differences that this tool needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One white-space character, so that each line end is a token.
    Blank,
    Comment,
    /// A name, a keyword or the digits of a number.
    Word,
    /// A string or a character, with its quotes.
    Literal,
    /// Punctuation, a bracket or a lifetime.
    Symbol,
}

/// The kind and the length of the token that starts `text`, or `None` if no whole token does.
pub fn first_token(text: &str) -> Option<(Kind, usize)> {
    let token = match text.chars().next()? {
        '/' if text.starts_with("//") => (Kind::Comment, line_length(text)),
        '/' if text.starts_with("/*") => (Kind::Comment, block_comment_length(text)?),
        '"' => (Kind::Literal, quoted_length(text, '"')?),
        '\'' if is_character(text) => (Kind::Literal, quoted_length(text, '\'')?),
        '\'' => (Kind::Symbol, 1 + word_length(&text[1..])),
        ':' if text.starts_with("::") => (Kind::Symbol, 2),
        first if is_blank(first) => (Kind::Blank, first.len_utf8()),
        first if is_in_a_word(first) => word_or_raw_string(text)?,
        first => (Kind::Symbol, first.len_utf8()),
    };
    Some(token)
}

/// The length of a first line such as `#!/bin/run`, which is not Rust, or else 0.
pub fn shebang_length(source: &str) -> usize {
    let mut rest = match source.strip_prefix("#!") {
        Some(rest) => rest,
        None => return 0,
    };
    while let Some((Kind::Blank | Kind::Comment, length)) = first_token(rest) {
        rest = &rest[length..];
    }
    let is_attribute = rest.starts_with('[');
    if is_attribute {
        0
    } else {
        line_length(source)
    }
}

/// rustc's blanks. `char::is_whitespace` lacks the two direction marks and adds other spaces.
pub fn is_blank(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

/// Rust's punctuation is all ASCII, so any other character is a blank, part of a name or an error.
fn is_in_a_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_blank(c))
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_in_a_word(c)).unwrap_or(text.len())
}

/// Comments nest, so this one ends where as many have closed as have opened.
fn block_comment_length(text: &str) -> Option<usize> {
    let mut open = 1;
    let mut length = 2;
    while open > 0 {
        match text.as_bytes().get(length..length + 2)? {
            b"/*" => {
                open += 1;
                length += 2;
            }
            b"*/" => {
                open -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    Some(length)
}

/// Tells `'a'` and `'\n'` from the lifetime `'a`.
fn is_character(text: &str) -> bool {
    text.starts_with("'\\") || text.chars().nth(2) == Some('\'')
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        let (index, character) = characters.next()?;
        if character == quote {
            return Some(index + 1);
        }
        if character == '\\' {
            characters.next();
        }
    }
}

/// The prefix of any other literal, such as the `b` of `b"\n"`, can pass for a word of its own.
fn word_or_raw_string(text: &str) -> Option<(Kind, usize)> {
    let (word, rest) = text.split_at(word_length(text));
    let (hashes, rest) = rest.split_at(rest.find(|c| c != '#').unwrap_or(0));
    if matches!(word, "r" | "br" | "cr") && rest.starts_with('"') {
        let closing = format!("\"{hashes}");
        let (_, after) = rest[1..].split_once(&closing)?;
        Some((Kind::Literal, text.len() - after.len()))
    } else if let Some(name) = text.strip_prefix("r#") {
        Some((Kind::Word, 2 + word_length(name)))
    } else {
        Some((Kind::Word, word.len()))
    }
}
