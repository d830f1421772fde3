//! What a line of Rust is, told from how it starts and ends.

/// Splits `pub mod name;` into `pub mod name` and `name`.
pub fn declared_module(line: &str) -> Option<(&str, &str)> {
    let heading = code(line).strip_suffix(';')?;
    let (visibility, name) = heading.split_once("mod ")?;
    let is_declaration = match visibility.trim_end() {
        "" | "pub" => true,
        other => other.starts_with("pub(") && other.ends_with(')'),
    };
    is_declaration.then_some((heading, name.trim()))
}

/// Takes the lines of one item, and returns the last of them.
pub fn skip_item<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut has_body = false;
    lines.find(|line| {
        let code = code(line);
        has_body |= code.ends_with(['{', '(', '[']);
        // A body's own lines end in the same ways, so only its unindented bracket ends the item.
        code.ends_with([';', '}']) && (!has_body || code.starts_with(['}', ')', ']']))
    })
}

/// `line` without the comments and the blanks at its end.
pub fn code(line: &str) -> &str {
    let comment = line.match_indices('/').map(|(place, _)| place).find(|&place| {
        let (before, rest) = line.split_at(place);
        is_only_comments(rest) && !ends_in_a_string(before)
    });
    line[..comment.unwrap_or(line.len())].trim_end()
}

/// The `/* comment` at the end of `line`, if it runs on to the next line.
pub fn unclosed_comment(line: &str) -> Option<&str> {
    let rest = after_closed_comments(&line[code(line).len()..]);
    rest.starts_with("/*").then_some(rest)
}

fn is_only_comments(text: &str) -> bool {
    let rest = after_closed_comments(text);
    rest.is_empty() || rest.starts_with("//") || rest.starts_with("/*")
}

/// Skips the blanks and the whole `/* comments */` at the start of `text`.
fn after_closed_comments(text: &str) -> &str {
    let text = text.trim_start();
    if !text.starts_with("/*") {
        return text;
    }
    // Comments nest, so this one ends where as many have closed as have opened.
    let mut closed = text.match_indices("*/").map(|(place, _)| text.split_at(place + 2));
    closed
        .find(|(comment, _)| comment.matches("/*").count() == comment.matches("*/").count())
        .map_or(text, |(_, rest)| after_closed_comments(rest))
}

/// Whether a `//` after `text` would belong to a string.
///
/// Counting quotes is wrong on the last line of a longer string, so two endings settle it first:
/// a statement's `;` is code, and the colon of `http:` is not.
fn ends_in_a_string(text: &str) -> bool {
    let quotes = text.matches('"').count() - text.matches("\\\"").count();
    !text.trim_end().ends_with([';', '}']) && (text.ends_with(':') || quotes % 2 == 1)
}
