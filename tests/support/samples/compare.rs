//! Compares an output with an answer file, line by line and word by word.

use crate::support::{excerpt, first_difference, naive};

type Line = Vec<String>;

/// The error gives the first difference, by its place in `answer`.
pub fn as_a_judge(answer: &[u8], output: &[u8]) -> Result<(), String> {
    let ((numbers, expected), (_, got)) = (filled_lines(answer), filled_lines(output));
    let Some(row) = first_difference(&expected, &got) else { return Ok(()) };
    let lines = [expected.get(row), got.get(row)];
    let column = match lines {
        [Some(expected), Some(got)] => first_difference(expected, got).unwrap(),
        _ => 0,
    };
    let number = numbers.get(row).copied().unwrap_or(numbers.last().unwrap_or(&0) + 1);
    let [expected, got] = lines.map(|line| describe(line, column));
    Err(format!("line {number}, word {}: expected {expected}, got {got}", column + 1))
}

/// The lines that hold a word: their numbers, and their words.
fn filled_lines(text: &[u8]) -> (Vec<usize>, Vec<Line>) {
    naive::words(text)
        .chunk_by(|one, next| one.0 == next.0)
        .map(|line| (line[0].0, line.iter().map(|(_, word)| word.clone()).collect()))
        .unzip()
}

fn describe(line: Option<&Line>, column: usize) -> String {
    match line.map(|words| words.get(column)) {
        Some(Some(word)) => excerpt(word, 40),
        Some(None) => "the end of the line".into(),
        None => "the end of the output".into(),
    }
}
