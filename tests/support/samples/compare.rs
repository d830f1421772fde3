//! Compares an output with an answer file.
//!
//! The answer file may be saved in any form. The output must be exactly its words, with single
//! spaces and a `\n` after each line, because that spacing is our own contract. Judges' default
//! checkers accept more.

use crate::support::{excerpt, first_difference, naive};

const END: &str = "the end of the output";

/// The error gives the first difference, by its place in `answer`.
pub fn with_exact_spacing(answer: &[u8], output: &[u8]) -> Result<(), String> {
    let lines = naive::lines(answer);
    let output = naive::utf8(output);
    let mut rest = output.as_str();
    for (number, words) in (1..).zip(&lines) {
        match rest.strip_prefix(&(words.join(" ") + "\n")) {
            Some(after) => rest = after,
            // A blank line may be part of the answer, or only of the way it was saved.
            None if words.is_empty() => {}
            None => return Err(format!("line {number}, {}", difference(words, rest))),
        }
    }
    if !rest.is_empty() {
        let extra = describe(rest, 0);
        return Err(format!("line {}, word 1: expected {END}, got {extra}", lines.len() + 1));
    }
    Ok(())
}

/// Says how the first line of `output` differs from a line of the `expected` words.
fn difference(expected: &[String], output: &str) -> String {
    let expected: Vec<&str> = expected.iter().map(String::as_str).collect();
    // If all the words agree, it is the line break after them that is missing.
    let column = first_difference(&expected, &first_line(output)).unwrap_or(expected.len());
    let wanted = match expected.get(column) {
        Some(word) => excerpt(word, 40),
        None => "the end of the line".into(),
    };
    format!("word {}: expected {wanted}, got {}", column + 1, describe(output, column))
}

/// What stands in the place of a word, on the first line of `output`.
fn describe(output: &str, column: usize) -> String {
    match first_line(output).get(column) {
        _ if output.is_empty() => END.into(),
        _ if output.starts_with('\n') => "an empty line".into(),
        Some(&"") => "an extra space".into(),
        Some(word) => excerpt(word, 40),
        None if output.contains('\n') => "the end of the line".into(),
        None => END.into(),
    }
}

/// Split at each single space, so that an extra space shows as an empty word.
fn first_line(output: &str) -> Vec<&str> {
    let line = output.split('\n').next().unwrap_or_default();
    line.split(' ').collect()
}
