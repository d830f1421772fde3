//! Keeps the meaning of `crate` in `common`, whose root in the single file is `crate::common`.

use super::tokens::{code_of, Token};

const ROOT: &str = "crate::common";
const VISIBLE_IN_ROOT: &str = "in crate::common";

/// Takes all of `common`, with its modules filled in.
pub fn reroot(tokens: &[Token]) -> String {
    let old: Vec<&str> = code_of(tokens).iter().map(|token| token.text).collect();
    let mut new = old.clone();
    for index in (0..old.len()).filter(|&index| old[index] == "crate") {
        match (&old[..index], &old[index + 1..]) {
            // `extern crate self as name` gives the root another name, as a `use` can.
            ([.., "extern"], ["self", ..]) => {
                new[index - 1..=index + 1].copy_from_slice(&["use", ROOT, ""]);
            }
            ([.., "extern"], _) => {}
            // What the problem could see, it might take in place of another item of that name.
            ([.., "pub", "("], [")", ..]) => new[index] = VISIBLE_IN_ROOT,
            // This serves for a macro's `$crate` too.
            _ => new[index] = ROOT,
        }
    }
    with_code(tokens, new)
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
