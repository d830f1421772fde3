//! Predicts the binary's outcome from the naive tokenizer and the problem's reference solution.

use crate::support::{answers, fails, naive, run, warns};
use crate::SUBJECT;
use predicates::str::contains;
use std::ops::RangeInclusive;

/// The words of an input, for a reference solution to read. `None` always means an error.
pub struct Model {
    words: std::vec::IntoIter<(usize, String)>,
    line: usize,
    warned_line: Option<usize>,
}

impl Model {
    pub fn digits(&mut self) -> Option<String> {
        let (line, word) = self.words.next()?;
        self.line = line;
        word.chars().all(|character| character.is_ascii_digit()).then_some(word)
    }

    pub fn count(&mut self, stated: RangeInclusive<usize>) -> Option<usize> {
        let count = self.digits()?.parse().ok().filter(|&count| count <= 1_000_000)?;
        self.warn_if(!stated.contains(&count));
        Some(count)
    }

    pub fn warn_if(&mut self, doubtful: bool) {
        if doubtful {
            self.warned_line.get_or_insert(self.line);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Answer,
    Warning,
    Error,
}

/// Asserts the predicted output, exit code, kind of message and line number.
#[track_caller]
pub fn assert_agrees(input: impl AsRef<[u8]>) -> Outcome {
    let input = input.as_ref();
    let mut model = Model { words: naive::words(input).into_iter(), line: 1, warned_line: None };
    let mut run = run(input);
    let Some(output) = (SUBJECT.reference)(&mut model) else {
        fails(run, &format!("in:{}: expected ", model.line));
        return Outcome::Error;
    };
    let leftover_line = model.words.next().map(|leftover| leftover.0);
    let Some(line) = model.warned_line.or(leftover_line) else {
        answers(run, &output);
        return Outcome::Answer;
    };
    if let Some(line) = leftover_line {
        run = run.stderr(contains(format!("{line}: expected the end of the input, found \"")));
    }
    warns(run, &output, &format!("in:{line}: expected "));
    Outcome::Warning
}
