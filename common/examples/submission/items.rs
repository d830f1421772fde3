//! Where an item ends and what it is, told from the code that stands outside its brackets.

use super::scan::Kind;
use super::tokens::Token;
use std::io;

/// What this tool makes of an item.
pub enum Item<'a> {
    /// Anything under `#[cfg(test)]`.
    Test,
    /// `mod name;`, whose `heading` runs from `pub` or `mod` to the name.
    FileModule {
        attributes: &'a [Token<'a>],
        heading: &'a [Token<'a>],
        name: &'a Token<'a>,
    },
    /// `mod name { body }`, whose `opening` is all that comes before the body.
    InlineModule {
        opening: &'a [Token<'a>],
        body: &'a [Token<'a>],
        name: &'a Token<'a>,
    },
    Other,
}

/// The length of the item that starts `tokens`, with its attributes and doc comments.
///
/// An inner attribute, `#![...]`, counts as an item, and so does each blank or comment between
/// items. Gives `None` if the item never ends.
pub fn length(tokens: &[Token]) -> Option<usize> {
    let first = tokens.first()?;
    if !first.is_code() && !first.is_outer_doc() {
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

/// Takes the tokens of one item. Refuses `#[path]`, which would send rustc to other files.
pub fn classify<'a>(item: &'a [Token<'a>]) -> io::Result<Item<'a>> {
    if is_inner_attribute(item) {
        refuse_path(item)?;
        return Ok(Item::Other);
    }
    let after_attributes = outline(item).find(|(_, token)| !matches!(token.text, "#" | "[" | "]"));
    let start = after_attributes.map_or(0, |(index, _)| index);
    let attributes = &item[..start];
    if has_cfg_test(attributes) {
        return Ok(Item::Test);
    }
    let from_mod: Vec<_> = outline(item).skip_while(|(_, token)| token.text != "mod").collect();
    let module = match from_mod[..] {
        [_, (index, name), (_, Token { text: ";", .. })] => {
            Item::FileModule { attributes, heading: &item[start..=index], name }
        }
        [_, (_, name), (open, Token { text: "{", .. }), (close, _)] => {
            Item::InlineModule { opening: &item[..=open], body: &item[open + 1..close], name }
        }
        _ => return Ok(Item::Other),
    };
    refuse_path(attributes)?;
    Ok(module)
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

/// Looks at every depth, because `cfg_attr` can hold a `path` too.
fn refuse_path(attributes: &[Token]) -> io::Result<()> {
    let code: Vec<_> = attributes.iter().filter(|token| token.is_code()).collect();
    for pair in code.windows(2) {
        if pair[0].name() == "path" && pair[1].text == "=" {
            let message = "`#[path]` is not supported; put the module where rustc looks without it";
            return Err(pair[0].place.error(message));
        }
    }
    Ok(())
}
