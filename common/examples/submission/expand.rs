//! The text of a source file, without its tests and with its modules filled in.

use super::items::{self, Item};
use super::naming;
use super::scan::{is_blank, Kind};
use super::tokens::{tokenize, Token};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What becomes of the `//` comments that fill a whole line.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

/// Expands `file`, whose modules have their files in `folder`.
pub fn expand(file: &Path, folder: &Path, comments: Comments) -> io::Result<String> {
    // rustc reads CRLF as LF too, even in a literal.
    let source = fs::read_to_string(file).map_err(naming(file))?.replace("\r\n", "\n");
    let mut tokens = tokenize(&source, file)?;
    if comments == Comments::Drop {
        let lines = tokens.split_inclusive(|token| token.text == "\n");
        tokens = lines.filter(|line| !is_needless_comment(line)).flatten().copied().collect();
    }
    expand_items(&tokens, folder, comments)
}

/// The body is not indented: that would change its multi-line strings.
pub fn module(heading: &str, body: &str) -> String {
    format!("{heading} {{\n{}\n}} // {heading}\n", body.trim_matches(is_blank))
}

/// Expands the body of one module, which is a whole file or the inside of `mod name { ... }`.
fn expand_items(mut rest: &[Token], folder: &Path, comments: Comments) -> io::Result<String> {
    let mut text = String::new();
    while let Some(length) = items::length(rest) {
        let (item, after) = rest.split_at(length);
        rest = after;
        match items::classify(item)? {
            Item::Test => {
                // Its indentation goes with it.
                text.truncate(text.trim_end_matches([' ', '\t']).len());
                rest = without_line_tail(rest);
            }
            Item::FileModule { attributes, heading, name } => {
                let child = module_file(folder, name)?;
                let body = expand(&child, &folder.join(name.name()), comments)?;
                text += &text_of(attributes);
                text += &module(&on_one_line(heading), &body);
                rest = without_line_tail(rest);
            }
            Item::InlineModule { opening, body, name } => {
                text += &text_of(opening);
                text += &expand_items(body, &folder.join(name.name()), comments)?;
                text += "}";
            }
            Item::Other => text += &text_of(item),
        }
    }
    // An item that never ends is left for rustc to refuse.
    Ok(text + &text_of(rest))
}

/// The file that rustc takes for `mod name;`. Like rustc, this will not choose between two.
fn module_file(folder: &Path, name: &Token) -> io::Result<PathBuf> {
    let stem = name.name();
    let beside = folder.join(stem).with_extension("rs");
    let inside = folder.join(stem).join("mod.rs");
    match (beside.exists(), inside.exists()) {
        (true, true) => {
            Err(name.place.error(&format!("both {stem}.rs and {stem}/mod.rs exist; remove one")))
        }
        (true, false) => Ok(beside),
        (false, _) => Ok(inside),
    }
}

/// A macro gets a doc comment as part of its input, so there it can change the program.
fn is_needless_comment(line: &[Token]) -> bool {
    line.iter().find(|token| token.kind != Kind::Blank).map_or(false, |first| {
        let is_doc = first.is_outer_doc() || first.text.starts_with("//!");
        first.text.starts_with("//") && !(is_doc && first.in_macro)
    })
}

/// Skips the blanks and the plain comments that end an item's line, and the line end after them.
fn without_line_tail<'a, 'b>(rest: &'a [Token<'b>]) -> &'a [Token<'b>] {
    let is_tail =
        |token: &&Token| !token.is_code() && !token.is_outer_doc() && !token.text.contains('\n');
    match &rest[rest.iter().take_while(is_tail).count()..] {
        [Token { text: "\n", .. }, next_line @ ..] => next_line,
        same_line => same_line,
    }
}

/// A heading is repeated in a `//` comment, which a line end would turn back into code.
fn on_one_line(heading: &[Token]) -> String {
    heading.iter().map(|token| if token.is_code() { token.text } else { " " }).collect()
}

fn text_of(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}
