//! A source file as tokens, each of which knows its place among the brackets.

use super::scan::{first_token, shebang_length, Kind};
use std::io;
use std::path::Path;

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];
/// `if !(a && b)` calls no macro named `if`.
const KEYWORDS_BEFORE_A_NEGATION: [&str; 7] =
    ["break", "if", "in", "match", "mut", "return", "while"];

/// Blanks and comments are tokens too, so the texts add up to the source.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// How many pairs of brackets are around it. A bracket is not inside its own pair.
    pub depth: usize,
    /// Whether it opens the brackets of a macro or an attribute, or stands inside them.
    pub in_macro: bool,
    pub place: Place<'a>,
}

#[derive(Clone, Copy)]
pub struct Place<'a> {
    file: &'a Path,
    line: usize,
}

impl Token<'_> {
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Blank | Kind::Comment)
    }

    /// Whether this is a doc comment on the item that follows.
    pub fn is_outer_doc(&self) -> bool {
        let starts_with = |start| self.text.starts_with(start);
        let is_plain = ["////", "/***", "/**/"].into_iter().any(starts_with);
        (starts_with("///") || starts_with("/**")) && !is_plain
    }

    /// Whether this is a blank or a comment that the item after it does not own.
    pub fn is_filler(&self) -> bool {
        !self.is_code() && !self.is_outer_doc()
    }

    /// The name that a word stands for: `r#type` is `type`.
    pub fn name(&self) -> &str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }
}

impl Place<'_> {
    pub fn error(self, message: &str) -> io::Error {
        let message = format!("{}:{}: {message}", self.file.display(), self.line);
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}

/// Leaves out a byte-order mark and a `#!/bin/run` line, which rustc takes only at a file's start.
pub fn tokenize<'a>(source: &'a str, file: &'a Path) -> io::Result<Vec<Token<'a>>> {
    let source = source.strip_prefix('\u{feff}').unwrap_or(source);
    let mut rest = &source[shebang_length(source)..];
    let mut place = Place { file, line: 1 };
    let mut tokens = Vec::new();
    let mut open_brackets: Vec<Token> = Vec::new();
    while !rest.is_empty() {
        let (kind, length) = first_token(rest)
            .ok_or_else(|| place.error("this comment or literal is never closed"))?;
        let text = &rest[..length];
        if matches!(text, ")" | "]" | "}") {
            let opening = open_brackets.pop().map_or("", |bracket| bracket.text);
            if !BRACKETS.contains(&(opening, text)) {
                return Err(place.error(&format!("this `{text}` matches no bracket")));
            }
        }
        let in_macro = open_brackets.last().map_or(false, |bracket| bracket.in_macro);
        let mut token = Token { kind, text, depth: open_brackets.len(), in_macro, place };
        if matches!(text, "(" | "[" | "{") {
            token.in_macro = in_macro || calls_a_macro(&tokens);
            open_brackets.push(token);
        }
        tokens.push(token);
        place.line += text.matches('\n').count();
        rest = &rest[length..];
    }
    match open_brackets.pop() {
        Some(Token { text, place, .. }) => {
            Err(place.error(&format!("this `{text}` is never closed")))
        }
        None => Ok(tokens),
    }
}

/// The tokens without their blanks and comments.
pub fn code_of<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    tokens.iter().filter(|token| token.is_code()).copied().collect()
}

pub fn text_of(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}

/// Whether a bracket after `tokens` holds a macro's input. An attribute may be a macro too.
fn calls_a_macro(tokens: &[Token]) -> bool {
    let code = tokens.iter().rev().filter(|token| token.is_code());
    let backwards: Vec<_> = code.take(3).map(|token| (token.kind, token.text)).collect();
    match backwards[..] {
        [(_, "#"), ..] | [(_, "!"), (_, "#"), ..] | [_, (_, "!"), (_, "macro_rules")] => true,
        [(_, "!"), (Kind::Word, name), ..] => !KEYWORDS_BEFORE_A_NEGATION.contains(&name),
        _ => false,
    }
}
