//! Runs a program on every test in a folder, such as an unpacked olympiad archive.

pub mod compare;
mod content;
mod name;
pub mod pairs;
mod report;

use super::{binary_path, checkout, excerpt, guard, Folder, NAME};
use pairs::Pair;
use report::Findings;
use std::io::{self, Write};
use std::path::Path;
use std::process::Output;
use std::time::Duration;
use std::{env, fs};

/// A run that takes this long is taken for a hang.
const PATIENCE: Duration = Duration::from_secs(10);

/// The names of a judge's input and output file.
pub type Files = (&'static str, &'static str);

/// Checks `tests/samples/NAME` with this package's binary, and prints what was checked.
///
/// `$SAMPLES_PROGRAM` names another build of the solution, to check in its place.
#[track_caller]
pub fn assert_solved(files: Files) {
    let report = match env::var_os("SAMPLES_PROGRAM") {
        Some(program) => assert_solved_by(&checkout::root().join(program), files),
        None => assert_passes(&binary_path(), files, ""),
    };
    // The harness would hide `eprintln!` in a test that passes.
    io::stderr().write_all(with_problem_name(&report).as_bytes()).unwrap();
}

/// A pass as it is printed. Scripts may look for the name at the start of the last line.
pub fn with_problem_name(report: &str) -> String {
    match report.rsplit_once('\n') {
        Some((notes, summary)) => format!("{notes}\n{NAME}: {summary}\n"),
        None => format!("{NAME}: {report}\n"),
    }
}

/// Checks another build. The summary names it, so that its result is not taken for the binary's.
#[track_caller]
pub fn assert_solved_by(program: &Path, files: Files) -> String {
    assert_passes(program, files, &format!("; the program was {}", program.display()))
}

/// Returns the report, with `remark` at its end.
#[track_caller]
fn assert_passes(program: &Path, files: Files, remark: &str) -> String {
    let folder = checkout::root().join("tests/samples").join(NAME);
    match check(&folder, program, files) {
        Ok(report) => report + remark,
        Err(report) => panic!("{}:\n{report}{remark}", folder.display()),
    }
}

/// The report on `folder`, which is an error if the check fails. Its last line is a summary.
pub fn check(folder: &Path, program: &Path, files: Files) -> Result<String, String> {
    let mut archive = pairs::find(folder)?;
    content::find_halves(folder, &mut archive)?;
    let mut findings = Findings::default();
    for pair in &archive.pairs {
        let mut warning = Vec::new();
        if let Err(fault) = check_pair(folder, pair, program, files, &mut warning) {
            findings.failed.push((pair, fault));
        } else if !warning.is_empty() {
            findings.passed_with_warning.insert(&pair.input);
        }
        if !warning.is_empty() {
            findings.warnings.insert(&pair.input, warning);
        }
    }
    report::verdict(&archive, &findings)
}

/// Sets `warning` even if the pair then fails, because a breach of the statement may be the cause.
fn check_pair(
    folder: &Path,
    pair: &Pair,
    program: &Path,
    files: Files,
    warning: &mut Vec<u8>,
) -> Result<(), String> {
    let (input_file, output_file) = files;
    let input = read(folder, &pair.input)?;
    let answer = read(folder, &pair.answer)?;
    let no_answer = |reason| format!("no answer to {}: {reason}", pair.input.display());

    let judge = Folder::new().with(input_file, &input);
    let by_file = run(program, &judge, b"").map_err(no_answer)?;
    *warning = by_file.stderr;
    compare::with_answer(&answer, &read(&judge.0, output_file.as_ref())?)?;

    let on_stdin = |fault| format!("{fault} (by stdin only)");
    let by_stdin = run(program, &Folder::new(), &input).map_err(no_answer).map_err(on_stdin)?;
    if warning.is_empty() {
        *warning = by_stdin.stderr;
    }
    compare::with_answer(&answer, &by_stdin.stdout).map_err(on_stdin)
}

/// A run that ends in time and with success, or else the reason why not.
fn run(program: &Path, folder: &Folder, stdin: &[u8]) -> Result<Output, String> {
    match guard::output(&mut folder.command(program), stdin, PATIENCE) {
        Ok(run) if run.status.success() => Ok(run),
        Ok(run) => Err(format!("{}; {}", run.status, excerpt(run.stderr.trim_ascii(), 300))),
        Err(cause) => Err(format!("the run failed ({cause})")),
    }
}

fn read(folder: &Path, file: &Path) -> Result<Vec<u8>, String> {
    fs::read(folder.join(file)).map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}
