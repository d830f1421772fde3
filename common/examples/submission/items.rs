//! Where an item ends and what it is, told from the code that stands outside its brackets.

use super::path_attribute;
use super::scan::Kind;
use super::tokens::{Place, Token};
use std::io;
use std::ops::Range;

/// What this tool makes of an item.
pub enum Item<'a> {
    /// Anything under `#[cfg(test)]`.
    Test,
    /// `mod name;`, whose `heading` runs from `pub` or `mod` to the name.
    FileModule {
        attributes: &'a [Token<'a>],
        heading: &'a [Token<'a>],
        declaration: Declaration<'a>,
    },
    /// `mod name { body }`, whose `opening` is all that comes before the body.
    InlineModule {
        opening: &'a [Token<'a>],
        body: &'a [Token<'a>],
        declaration: Declaration<'a>,
    },
    Other,
}

/// What a module says about where its files are.
pub struct Declaration<'a> {
    pub name: &'a str,
    /// The value of its `#[path]`.
    pub path: Option<String>,
    /// Where its `mod` stands.
    pub place: Place<'a>,
}

impl<'a> Declaration<'a> {
    fn new(keyword: &Token<'a>, name: &'a Token, path: Option<String>) -> Self {
        Declaration { name: name.name(), path, place: keyword.place }
    }

    pub fn error(&self, fault: &str) -> io::Error {
        self.place.error(&format!("module `{}` {fault}", self.name))
    }
}

/// The length of the item that starts `tokens`, with its attributes and doc comments.
///
/// An inner attribute, `#![...]`, counts as an item, and so does each blank or comment between
/// items. Gives `None` if the item never ends.
pub fn length(tokens: &[Token]) -> Option<usize> {
    if tokens.first()?.is_filler() {
        return Some(1);
    }
    let ends_at_a_square_bracket = is_inner_attribute(tokens);
    let mut outline = outline(tokens).peekable();
    while let Some((index, token)) = outline.next() {
        let is_last = match token.text {
            ";" => true,
            "]" => ends_at_a_square_bracket,
            "}" => outline.peek().map_or(true, |(_, next)| starts_an_item(next)),
            _ => false,
        };
        if is_last {
            return Some(index + 1);
        }
    }
    None
}

/// Takes the tokens of one item.
pub fn classify<'a>(item: &'a [Token<'a>]) -> io::Result<Item<'a>> {
    if is_inner_attribute(item) {
        return Ok(Item::Other);
    }
    let after_attributes = outline(item).find(|(_, token)| !matches!(token.text, "#" | "[" | "]"));
    let start = after_attributes.map_or(0, |(index, _)| index);
    let attributes = &item[..start];
    if has_cfg_test(attributes) {
        return Ok(Item::Test);
    }
    let from_mod: Vec<_> = outline(item).skip_while(|(_, token)| token.text != "mod").collect();
    match from_mod[..] {
        [(_, keyword), (index, name), (_, Token { text: ";", .. })] => {
            let declaration = Declaration::new(keyword, name, path_attribute::read(attributes)?);
            Ok(Item::FileModule { attributes, heading: &item[start..=index], declaration })
        }
        [(_, keyword), (_, name), (open, Token { text: "{", .. }), (close, _)] => {
            let body = &item[open + 1..close];
            let path = match path_attribute::read(attributes)? {
                None => path_attribute::read(inner_attributes(body))?,
                outer => outer,
            };
            let declaration = Declaration::new(keyword, name, path);
            Ok(Item::InlineModule { opening: &item[..=open], body, declaration })
        }
        _ => Ok(Item::Other),
    }
}

/// The `#![...]` attributes that start a file or the body of a module.
pub fn inner_attributes<'a>(body: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let pattern = ["#", "!", "[", "]"].into_iter().cycle();
    let matching = outline(body).zip(pattern).take_while(|((_, token), text)| token.text == *text);
    let last_bracket = matching.filter(|(_, text)| *text == "]").last();
    &body[..last_bracket.map_or(0, |((index, _), _)| index + 1)]
}

/// The length of all that precedes a file's first item: comments and `#![...]` attributes.
pub fn opening_length(file: &[Token]) -> usize {
    let attributes = inner_attributes(file).len();
    attributes + file[attributes..].iter().take_while(|token| token.is_filler()).count()
}

/// The first statement that declares a module inside the brackets of an item at `item_depth`.
pub fn next_module_in_a_block(tokens: &[Token], item_depth: usize) -> Option<Range<usize>> {
    let is_keyword =
        |token: &Token| token.text == "mod" && token.depth > item_depth && !token.in_macro;
    let keyword = tokens.iter().position(is_keyword)?;
    let depth = tokens[keyword].depth;
    // What comes before an item in a block ends in `;` or `}`, as the item itself does.
    let is_boundary = |token: &Token| {
        token.depth < depth || (token.depth == depth && matches!(token.text, ";" | "}"))
    };
    let start = tokens[..keyword].iter().rposition(is_boundary).map_or(0, |index| index + 1);
    let last = keyword + tokens[keyword..].iter().position(is_boundary)?;
    Some(start..last + 1)
}

/// The code that is not inside brackets, with its indices: `#[inline] fn f(a: u8) { g() }` has the
/// outline `# [ ] fn f ( ) { }`.
fn outline<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
    tokens.iter().enumerate().filter(|(_, token)| token.is_code() && token.depth == tokens[0].depth)
}

fn is_inner_attribute(tokens: &[Token]) -> bool {
    outline(tokens).take(2).map(|(_, token)| token.text).eq(["#", "!"])
}

/// Judges the token after a `}`, since braces also stand in the middle of an item: in `S<{ 1 }>`,
/// for one, or in `const A: u8 = if B { 1 } else { 2 };`.
fn starts_an_item(token: &Token) -> bool {
    match token.text {
        "#" | "::" => true,
        "as" | "else" | "in" | "where" => false,
        _ => token.kind == Kind::Word,
    }
}

fn has_cfg_test(attributes: &[Token]) -> bool {
    outline(attributes).any(|(index, _)| {
        let code = attributes[index..].iter().filter(|token| token.is_code());
        code.take(6).map(|token| token.text).eq(["[", "cfg", "(", "test", ")", "]"])
    })
}
