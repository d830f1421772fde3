//! What a module's attributes say of its path.

use super::scan::Kind;
use super::tokens::{code_of, Token};
use std::io;

const CONDITIONAL: &str = "this `path` is under `cfg_attr`, so this tool cannot tell if it applies";
const UNREADABLE: &str = "this `path` must be one string, with no escape but a doubled backslash";
const WHOLE_FILE: &str = "a `path` at the top of a file is not followed; put it on the `mod`";

/// The first path among `attributes`. rustc ignores any later one.
pub fn read(attributes: &[Token]) -> io::Result<Option<String>> {
    let code = code_of(attributes);
    match first_path(&code) {
        None => Ok(None),
        Some(FoundPath { word, is_conditional: true, .. }) => Err(word.place.error(CONDITIONAL)),
        Some(FoundPath { word, value, .. }) => {
            string_value(value).map(Some).ok_or_else(|| word.place.error(UNREADABLE))
        }
    }
}

/// A file's own `#![path]` comes too late to choose the file, yet can move the file's modules.
pub fn refuse_at_top_of_file(attributes: &[Token]) -> io::Result<()> {
    first_path(&code_of(attributes)).map_or(Ok(()), |path| Err(path.word.place.error(WHOLE_FILE)))
}

/// Leaves out each `#[path]`, with the blanks after it. Once the files are filled in, a path does
/// nothing, and newer compilers warn of that.
pub fn remove<'a>(attributes: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    let mut follows_a_path = false;
    let ends_an_attribute = |token: &Token| token.text == "]" && token.depth == attributes[0].depth;
    for mut piece in attributes.split_inclusive(ends_an_attribute) {
        if follows_a_path {
            piece = &piece[piece.iter().take_while(|token| token.kind == Kind::Blank).count()..];
        }
        follows_a_path = first_path(&code_of(piece)).map_or(false, |path| !path.is_conditional);
        kept.extend(piece.iter().take_while(|token| !(follows_a_path && token.is_code())));
    }
    kept
}

/// A `path = value` in an attribute.
struct FoundPath<'a> {
    word: &'a Token<'a>,
    value: &'a [Token<'a>],
    is_conditional: bool,
}

fn first_path<'a>(attributes: &'a [Token<'a>]) -> Option<FoundPath<'a>> {
    let outside_brackets = attributes.first()?.depth;
    attributes.split(|token| token.depth == outside_brackets).find_map(path_in)
}

/// Takes the code of one attribute, without its `#[` and `]`.
fn path_in<'a>(attribute: &'a [Token<'a>]) -> Option<FoundPath<'a>> {
    match attribute {
        [word, Token { text: "=", .. }, value @ ..] if word.name() == "path" => {
            Some(FoundPath { word, value, is_conditional: false })
        }
        [word, _, list @ .., _] if word.name() == "cfg_attr" => {
            let mut parts = list.split(|token| token.text == "," && token.depth == word.depth + 1);
            let path = match parts.next()? {
                // The one condition that is known: a single file is never built as a test.
                [Token { text: "test", .. }] => return None,
                _ => parts.find_map(path_in)?,
            };
            Some(FoundPath { is_conditional: true, ..path })
        }
        _ => None,
    }
}

/// Reads `"text"` or `r#"text"#`. The only escape that a path needs is Windows' backslash.
fn string_value(value: &[Token]) -> Option<String> {
    let literal = match value {
        [token] => token.text,
        _ => return None,
    };
    if let Some(raw) = literal.strip_prefix('r') {
        return without_quotes(raw.trim_matches('#')).map(String::from);
    }
    let text = without_quotes(literal)?;
    let has_another_escape = text.replace(r"\\", "").contains('\\');
    (!has_another_escape).then(|| text.replace(r"\\", r"\"))
}

fn without_quotes(literal: &str) -> Option<&str> {
    literal.strip_prefix('"')?.strip_suffix('"')
}
