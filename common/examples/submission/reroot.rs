//! Keeps the meaning of `crate` in `common`, whose root in the single file is `crate::common`.

use super::exported::{self, Exported};
use super::tokens::{code_of, Token};
use std::io;

const ROOT: &str = "crate::common";
const VISIBLE_IN_ROOT: &str = "in crate::common";

/// Takes all of `common`, with its modules filled in.
pub fn reroot(tokens: &[Token]) -> io::Result<String> {
    let code = code_of(tokens);
    let old: Vec<&str> = code.iter().map(|token| token.text).collect();
    let macros = exported::macros(&code);
    let mut new = old.clone();
    for index in (0..old.len()).filter(|&index| old[index] == "crate") {
        let around = macros.iter().find(|exported| exported.body.contains(&index));
        match (&old[..index], &old[index + 1..], around) {
            // An exported macro stands at the top of the single file, not in `common`.
            (_, ["::", name, "!", ..], _) if macros.iter().any(|it| it.name == *name) => {}
            // `$crate` is the macro's own crate, whoever calls it.
            ([.., "$"], _, _) => new[index] = ROOT,
            // `extern crate self as name` gives the root another name, as a `use` can.
            ([.., "extern"], ["self", ..], None) => {
                new[index - 1..=index + 1].copy_from_slice(&["use", ROOT, ""]);
            }
            ([.., "extern"], _, _) => {}
            // What the problem could see, it might take in place of another item of that name.
            ([.., "pub", "("], [")", ..], None) => new[index] = VISIBLE_IN_ROOT,
            (_, _, None) => new[index] = ROOT,
            // In an exported macro, a plain `crate` is the caller's, which may be the problem.
            (_, ["::" | "as", ..], Some(exported)) => refuse_if_called(exported, &old)?,
            (_, _, Some(_)) => {}
        }
    }
    Ok(with_code(tokens, new) + &exported::reexports(&macros, &old))
}

/// The text of `tokens`, with `code` in place of all but their blanks and comments.
fn with_code(tokens: &[Token], code: Vec<&str>) -> String {
    let mut code = code.into_iter();
    let mut text = String::new();
    for token in tokens {
        if token.is_code() {
            text.extend(code.next());
        } else {
            text += token.text;
        }
    }
    text
}

/// A macro whose paths start at its caller's root cannot be right for a caller in each crate.
fn refuse_if_called(Exported { name, body }: &Exported, code: &[&str]) -> io::Result<()> {
    let outside = [&code[..body.start], &code[body.end..]].concat();
    if outside.windows(2).any(|pair| pair == [name, "!"]) {
        let message = format!(
            "`common` both exports and calls `{name}!`, so write `$crate` in it, and not `crate`"
        );
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(())
}
