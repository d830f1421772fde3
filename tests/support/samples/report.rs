//! Puts into words what the check of an archive found.

use super::name::{ANSWER_WORDS, INPUT_WORDS, ONLY_AS_ENDING};
use super::pairs::{Archive, Clue, Pair};
use crate::support::NAME;
use std::path::{Path, PathBuf};

/// How many files a list names before it is cut.
const LISTED: usize = 5;
const CURES: &str =
    "Give each such file its other half, hide it by putting a dot before its name, or remove it.";
const POLYGON: &str = "If this is a whole Polygon package, copy only its `tests` folder.";

/// What came of running the pairs.
#[derive(Default)]
pub struct Findings<'a> {
    /// Each pair that failed, and why.
    pub failed: Vec<(&'a Pair, String)>,
    /// The inputs that passed with a warning.
    pub warned: Vec<PathBuf>,
}

/// A pass is one line. A failure has a line for each fault before it.
pub fn verdict(archive: &Archive, findings: &Findings) -> Result<String, String> {
    let mut lines = Vec::new();
    for (pair, fault) in &findings.failed {
        lines.push(format!("{}: {fault}", pair.answer.display()));
    }
    for (half, clue) in &archive.halves {
        lines.push(format!("{}: half a test, because {}", half.display(), reason(half, clue)));
    }
    if !archive.halves.is_empty() {
        lines.push(CURES.into());
    }
    if archive.pairs.is_empty() || !archive.halves.is_empty() {
        lines.push(pairing_rule());
    }
    // Two sections of Polygon's statement are named like a test.
    if findings.failed.iter().any(|(pair, _)| pair.input.ends_with("input.tex")) {
        lines.push(POLYGON.into());
    }
    let summary = summary(archive, findings);
    if lines.is_empty() {
        return Ok(summary);
    }
    lines.push(summary);
    Err(lines.join("\n"))
}

fn reason(half: &Path, clue: &Clue) -> String {
    match clue {
        Clue::Ending => {
            let ending = half.extension().unwrap_or_default().to_string_lossy();
            format!("its ending .{ending} is that of a test file")
        }
        Clue::Series { paired } => format!("it is in a numbered series with {}", paired.display()),
        Clue::Answered => format!("{NAME} answers it as a valid input"),
    }
}

fn pairing_rule() -> String {
    let answer_words: Vec<_> =
        ANSWER_WORDS.into_iter().filter(|&word| word != ONLY_AS_ENDING).collect();
    format!(
        "The paths of a pair differ only where the input says {} \
         and the answer says {}. X and X.in also pair with X.{ONLY_AS_ENDING}.",
        one_of(&INPUT_WORDS),
        one_of(&answer_words)
    )
}

fn one_of(words: &[&str]) -> String {
    let (last, others) = words.split_last().expect("at least one word");
    format!("{} or {last}", others.join(", "))
}

fn summary(archive: &Archive, findings: &Findings) -> String {
    let total = archive.pairs.len();
    let mut summary = match (total, findings.failed.len()) {
        (0, _) => "no pair found".into(),
        (1, 0) => "1 pair passed".into(),
        (_, 0) => format!("{total} pairs passed"),
        (_, failed) => format!("{failed} of {total} pairs failed"),
    };
    summary += &list("half a test", archive.halves.keys());
    summary += &list("drew a warning", findings.warned.iter());
    summary += &list("not checked", archive.others.iter());
    summary
}

fn list<'a>(title: &str, files: impl ExactSizeIterator<Item = &'a PathBuf>) -> String {
    let count = files.len();
    if count == 0 {
        return String::new();
    }
    let mut names: Vec<_> = files.take(LISTED).map(|file| file.to_string_lossy()).collect();
    if count > LISTED {
        names.push("...".into());
    }
    format!("; {title} ({count}): {}", names.join(", "))
}
