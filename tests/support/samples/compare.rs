//! Compares an output with an answer file.
//!
//! The answer file may be saved in any form. Each line of output has the words of its line there,
//! and then a `\n`. It has single spaces, which are our own contract, or the answer's spacing,
//! which a picture needs. Judges' default checkers accept more.

use crate::support::{excerpt, naive, shared_start};

const END: &str = "the end of the output";

/// The error gives the first difference, by its place in `answer`.
pub fn with_exact_spacing(answer: &[u8], output: &[u8]) -> Result<(), String> {
    let lines = naive::lines(answer);
    let output = naive::utf8(output);
    let mut rest = output.as_str();
    for (number, line) in (1..).zip(&lines) {
        let tidy = naive::words_of(line).join(" ");
        let trimmed = line.trim_end_matches(naive::BLANKS);
        let spacings = [&tidy, trimmed, line];
        match spacings.iter().find_map(|spacing| rest.strip_prefix(&format!("{spacing}\n"))) {
            Some(after) => rest = after,
            // A blank line may be part of the answer, or only of the way it was saved.
            None if tidy.is_empty() => {}
            None => {
                // Going by the spacing that the output follows, no right space gets the blame.
                let agreement = |spacing: &str| shared_start(spacing.as_bytes(), rest.as_bytes());
                let expected = if agreement(trimmed) > agreement(&tidy) { trimmed } else { &tidy };
                return Err(format!("line {number}, {}", difference(expected, rest)));
            }
        }
    }
    if !rest.is_empty() {
        let extra = describe(rest, 0);
        return Err(format!("line {}, word 1: expected {END}, got {extra}", lines.len() + 1));
    }
    Ok(())
}

/// Says how the first line of `output` differs from the `expected` line.
fn difference(expected: &str, output: &str) -> String {
    let expected = first_line(expected);
    // If all the words agree, it is the line break after them that is missing.
    let column = shared_start(&expected, &first_line(output));
    let wanted = match expected.get(column) {
        Some(&"") => "a space".into(),
        Some(word) => excerpt(word, 40),
        None => "the end of the line".into(),
    };
    let right_words = expected[..column].iter().flat_map(|part| naive::words_of(part)).count();
    format!("word {}: expected {wanted}, got {}", right_words + 1, describe(output, column))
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
