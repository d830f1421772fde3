//! The text of a source file, without its tests and with its modules filled in.

use super::items::{self, Item};
use super::locate::Scope;
use super::scan::{is_blank, Kind};
use super::tokens::{text_of, tokenize, Token};
use super::{naming, path_attribute};
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

const EXPORTED_MACRO: &str = "a macro that `common` exports cannot be bundled; move it into a \
    library file that the problem declares with `#[macro_use]` and `#[path]`";

/// Which crate a file belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Problem,
    /// It loses the `//` comments that fill a whole line, and may export no macro.
    Common,
}

/// Expands the crate whose first file is `root`.
pub fn expand(root: &Path, part: Part) -> io::Result<String> {
    expand_file(root, &Scope::of_crate(root)?, part)
}

/// The body is not indented: that would change its multi-line strings.
pub fn module(heading: &str, body: &str) -> String {
    format!("{heading} {{\n{}\n}} // {heading}\n", body.trim_matches(is_blank))
}

fn expand_file(file: &Path, scope: &Scope, part: Part) -> io::Result<String> {
    // rustc reads CRLF as LF too, even in a literal.
    let source = fs::read_to_string(file).map_err(naming(file))?.replace("\r\n", "\n");
    let mut tokens = tokenize(&source, file)?;
    if part == Part::Common {
        let lines = tokens.split_inclusive(|token| token.text == "\n");
        tokens = lines.filter(|line| !is_needless_comment(line)).flatten().copied().collect();
    }
    path_attribute::refuse_at_top_of_file(items::inner_attributes(&tokens))?;
    expand_items(&tokens, scope, part)
}

/// Expands a run of items, such as a whole file or the inside of `mod name { ... }`.
fn expand_items(mut rest: &[Token], scope: &Scope, part: Part) -> io::Result<String> {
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
                let body = expand_file(&file, &inside, part)?;
                text += &text_of(&path_attribute::remove(attributes));
                text += &module(&on_one_line(heading), &body);
                rest = without_line_tail(rest);
            }
            Item::InlineModule { opening, body, declaration } => {
                let (attributes, items) = body.split_at(items::inner_attributes(body).len());
                text += &text_of(&path_attribute::remove(opening));
                text += &text_of(&path_attribute::remove(attributes));
                text += &expand_items(items, &scope.in_inline_module(&declaration), part)?;
                text += "}";
            }
            Item::Other => text += &expand_blocks(item, scope, part)?,
        }
    }
    // An item that never ends is left for rustc to refuse.
    Ok(text + &copy(rest, part)?)
}

/// Copies an item, such as a function, and expands only the modules that its blocks declare.
fn expand_blocks(item: &[Token], scope: &Scope, part: Part) -> io::Result<String> {
    let mut text = String::new();
    let mut rest = item;
    while let Some(Range { start, end }) = items::next_module_in_a_block(rest, item[0].depth) {
        text += &copy(&rest[..start], part)?;
        text += &expand_items(&rest[start..end], &scope.in_block(), part)?;
        rest = &rest[end..];
    }
    Ok(text + &copy(rest, part)?)
}

/// The text of code that stays. `#[macro_export]` would lift a macro out of `common` into the
/// problem's root, where its name and its paths mean something else. The word is refused in any
/// attribute, such as `cfg_attr`, and in a macro's input, which the macro may make an attribute of.
fn copy(tokens: &[Token], part: Part) -> io::Result<String> {
    match tokens.iter().find(|token| token.in_macro && token.name() == "macro_export") {
        Some(export) if part == Part::Common => Err(export.place.error(EXPORTED_MACRO)),
        _ => Ok(text_of(tokens)),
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
    let is_tail = |token: &&Token| token.is_filler() && !token.text.contains('\n');
    match &rest[rest.iter().take_while(is_tail).count()..] {
        [Token { text: "\n", .. }, next_line @ ..] => next_line,
        same_line => same_line,
    }
}

/// A heading is repeated in a `//` comment, which a line end would turn back into code.
fn on_one_line(heading: &[Token]) -> String {
    heading.iter().map(|token| if token.is_code() { token.text } else { " " }).collect()
}
