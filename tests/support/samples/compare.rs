//! Compares an output with an answer file.
//!
//! The answer file may be saved in any form. Each line of output has the words of its line there,
//! and then a `\n`. It has single spaces, which are our own contract, or the answer's spacing,
//! which a picture needs. Judges' default checkers accept more.

use crate::support::{excerpt, naive, shared_start};

const LINE_END: &str = "the end of the line";
const END: &str = "the end of the output";
/// How many characters of a word or a line are shown.
const SHOWN: usize = 40;
/// How many of them come before the difference, if the start is left out.
const LEAD: usize = 10;

/// The error gives the first difference, by its place in `answer`.
pub fn with_answer(answer: &[u8], output: &[u8]) -> Result<(), String> {
    let lines = naive::lines(answer);
    let output = naive::utf8(output);
    let mut output_lines = output.split_inclusive('\n');
    let (mut current, mut last_match) = (output_lines.next().unwrap_or_default(), 0);
    for (number, line) in (1..).zip(&lines) {
        let tidy_line = tidy(line);
        let spacings = [&tidy_line, line.trim_end_matches(naive::BLANKS), line];
        match current.strip_suffix('\n') {
            Some(got) if spacings.contains(&got) => {
                (current, last_match) = (output_lines.next().unwrap_or_default(), number);
            }
            // A blank line may be part of the answer, or only of the way it was saved.
            _ if tidy_line.is_empty() => {}
            // The output's blank line may have been meant for one that was just passed over.
            Some(got) if tidy(got).is_empty() => {
                return Err(wrong_blanks(last_match + 1, &lines[last_match], got));
            }
            Some(got) if tidy(got) == tidy_line => return Err(wrong_blanks(number, line, got)),
            Some(got) => return Err(wrong_word(number, line, got, LINE_END)),
            None => return Err(wrong_word(number, line, current, END)),
        }
    }
    let Some(extra) = current.split_terminator('\n').next() else { return Ok(()) };
    let number = lines.len() + 1;
    Err(match naive::words_of(extra).first() {
        Some(word) => format!("line {number}, word 1: expected {END}, got {}", shown(word, 0)),
        None => format!(r#"line {number}: expected {END}, got "{}""#, shown(extra, 0)),
    })
}

/// The words of `line`, between single spaces.
fn tidy(line: &str) -> String {
    naive::words_of(line).join(" ")
}

/// Names the first word that differs. `after_got` is what follows the last word of `got`.
fn wrong_word(number: usize, expected: &str, got: &str, after_got: &str) -> String {
    let [expected, got] = [expected, got].map(naive::words_of);
    let index = shared_start(&expected, &got);
    let (expected, got) = (expected.get(index), got.get(index));
    // Long words that differ only near their ends would look alike from their starts.
    let alike = expected.zip(got).map_or(0, |(expected, got)| agreement(expected, got));
    let start = if alike < SHOWN { 0 } else { alike - LEAD };
    let expected = expected.map_or(LINE_END.into(), |word| shown(word, start));
    let got = got.map_or(after_got.into(), |word| shown(word, start));
    format!("line {number}, word {}: expected {expected}, got {got}", index + 1)
}

/// Shows both lines, from a little before their first difference.
fn wrong_blanks(number: usize, line: &str, got: &str) -> String {
    // Single spaces are right too. If the output keeps to them for much longer than to the answer's
    // spacing, the answer's own line would show only right blanks, and not the fault.
    let tidy = tidy(line);
    let expected = if agreement(&tidy, got) > agreement(line, got) + LEAD { &tidy } else { line };
    let start = agreement(expected, got).saturating_sub(LEAD);
    format!(r#"line {number}: expected "{}", got "{}""#, shown(expected, start), shown(got, start))
}

/// For how many characters the two agree.
fn agreement(one: &str, other: &str) -> usize {
    shared_start(&Vec::from_iter(one.chars()), &Vec::from_iter(other.chars()))
}

/// An excerpt of `text`, from the character at `start`.
fn shown(text: &str, start: usize) -> String {
    let ellipsis = if start > 0 { "..." } else { "" };
    format!("{ellipsis}{}", excerpt(String::from_iter(text.chars().skip(start)), SHOWN))
}
