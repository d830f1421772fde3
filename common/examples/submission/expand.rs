//! The text of a source file, without its tests and with its modules filled in.

use super::items::{self, Item};
use super::locate::Scope;
use super::scan::{is_blank, Kind};
use super::tokens::{text_of, tokenize, Token};
use super::{naming, path_attribute};
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

/// What becomes of the `//` comments that fill a whole line.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

/// Expands the crate whose first file is `root`.
pub fn expand(root: &Path, comments: Comments) -> io::Result<String> {
    expand_file(root, &Scope::of_crate(root)?, comments)
}

/// The body is not indented: that would change its multi-line strings.
pub fn module(heading: &str, body: &str) -> String {
    format!("{heading} {{\n{}\n}} // {heading}\n", body.trim_matches(is_blank))
}

fn expand_file(file: &Path, scope: &Scope, comments: Comments) -> io::Result<String> {
    // rustc reads CRLF as LF too, even in a literal.
    let source = fs::read_to_string(file).map_err(naming(file))?.replace("\r\n", "\n");
    let mut tokens = tokenize(&source, file)?;
    if comments == Comments::Drop {
        let lines = tokens.split_inclusive(|token| token.text == "\n");
        tokens = lines.filter(|line| !is_needless_comment(line)).flatten().copied().collect();
    }
    path_attribute::refuse_at_top_of_file(items::inner_attributes(&tokens))?;
    expand_items(&tokens, scope, comments)
}

/// Expands a run of items, such as a whole file or the inside of `mod name { ... }`.
fn expand_items(mut rest: &[Token], scope: &Scope, comments: Comments) -> io::Result<String> {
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
            Item::FileModule { attributes, heading, declaration } => {
                let (file, inside) = scope.in_file_module(&declaration)?;
                let body = expand_file(&file, &inside, comments)?;
                text += &text_of(&path_attribute::remove(attributes));
                text += &module(&on_one_line(heading), &body);
                rest = without_line_tail(rest);
            }
            Item::InlineModule { opening, body, declaration } => {
                let (attributes, items) = body.split_at(items::inner_attributes(body).len());
                text += &text_of(&path_attribute::remove(opening));
                text += &text_of(&path_attribute::remove(attributes));
                text += &expand_items(items, &scope.in_inline_module(&declaration), comments)?;
                text += "}";
            }
            Item::Other => text += &expand_blocks(item, scope, comments)?,
        }
    }
    // An item that never ends is left for rustc to refuse.
    Ok(text + &text_of(rest))
}

/// Copies an item, such as a function, and expands only the modules that its blocks declare.
fn expand_blocks(item: &[Token], scope: &Scope, comments: Comments) -> io::Result<String> {
    let mut text = String::new();
    let mut rest = item;
    while let Some(Range { start, end }) = items::next_module_in_a_block(rest, item[0].depth) {
        text += &text_of(&rest[..start]);
        text += &expand_items(&rest[start..end], &scope.in_block(), comments)?;
        rest = &rest[end..];
    }
    Ok(text + &text_of(rest))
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
