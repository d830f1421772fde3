//! Puts into words what the check of an archive found.

use super::name::{ANSWER_WORDS, INPUT_WORDS, ONLY_AS_ENDING};
use super::pairs::{Archive, Clue, Pair};
use crate::support::{excerpt, NAME};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// How many files a list in the summary names before it is cut.
const LISTED: usize = 5;
/// Our own warnings are shorter, but another program may fill stderr with anything.
const WARNING_CHARACTERS: usize = 1000;
const CURES: &str =
    "Give each such file its other half, hide it by putting a dot before its name, or remove it.";
const POLYGON: &str = "If this is a whole Polygon package, copy only its `tests` folder.";

/// What came of running the pairs.
#[derive(Default)]
pub struct Findings<'a> {
    /// Each pair that failed, and why.
    pub failed: Vec<(&'a Pair, String)>,
    /// Each input that drew a warning, and its text, whether its pair passed or failed.
    pub warnings: BTreeMap<&'a PathBuf, Vec<u8>>,
    /// Those of them that passed, which the summary lists.
    pub passed_with_warning: BTreeSet<&'a PathBuf>,
}

/// The notes, the faults and a summary. Faults come late, so that many notes cannot bury them.
pub fn verdict(archive: &Archive, findings: &Findings) -> Result<String, String> {
    let faults = faults(archive, findings);
    let passed = faults.is_empty();
    let mut lines = notes(archive, findings);
    lines.extend(faults);
    lines.push(summary(archive, findings));
    let report = lines.join("\n");
    if passed {
        Ok(report)
    } else {
        Err(report)
    }
}

/// A line for each thing that is worth knowing but does not fail the check.
fn notes(archive: &Archive, findings: &Findings) -> Vec<String> {
    let mut lines = Vec::new();
    for file in &archive.others {
        lines.push(format!("{}: not checked", file.display()));
    }
    for (input, warning) in &findings.warnings {
        let warning = excerpt(warning.trim_ascii(), WARNING_CHARACTERS);
        lines.push(format!("{}: {warning}", input.display()));
    }
    lines
}

/// A line for each thing that fails the check, and then advice.
fn faults(archive: &Archive, findings: &Findings) -> Vec<String> {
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
    lines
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
    summary += &list("drew a warning", findings.passed_with_warning.iter().copied());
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
