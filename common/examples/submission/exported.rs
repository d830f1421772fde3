//! The macros of `common` that `#[macro_export]` lifts to the top of the single file.

use super::tokens::Token;
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Exported<'a> {
    pub name: &'a str,
    /// The indices of the code between its outer brackets.
    pub body: Range<usize>,
}

/// Takes tokens without blanks and comments.
pub fn macros<'a>(code: &[Token<'a>]) -> Vec<Exported<'a>> {
    let mut macros = Vec::new();
    let mut is_exported = false;
    for (index, start) in code.windows(4).enumerate() {
        match start {
            [_, Token { text: "macro_export", in_macro: true, .. }, ..] => is_exported = true,
            [Token { text: "macro_rules", .. }, _, name, _] if is_exported => {
                let first = index + start.len();
                let inside = code[first..].iter().take_while(|token| token.depth > name.depth);
                macros.push(Exported { name: name.text, body: first..first + inside.count() });
                is_exported = false;
            }
            _ => {}
        }
    }
    macros
}

/// Code that lets `use crate::common::name` find a macro. It names only those that `code` seems to
/// import, since another may be under a `cfg` that is off.
pub fn reexports(macros: &[Exported], code: &[&str]) -> String {
    let is_imported = |name: &&str| {
        code.windows(3).any(|three| match three {
            ["crate", "::", "*"] => true,
            ["::" | "{" | ",", word, ";" | "}" | "," | "as"] => word == name,
            _ => false,
        })
    };
    let imported: BTreeSet<&str> = macros.iter().map(|it| it.name).filter(is_imported).collect();
    if imported.is_empty() {
        return String::new();
    }
    let names = Vec::from_iter(imported).join(", ");
    // A glob gives way to a function or a module of the same name, which a plain `use` would not.
    format!(
        "\nmod lifted_macros {{ pub use crate::{{{names}}}; }}\npub use self::lifted_macros::*;"
    )
}
