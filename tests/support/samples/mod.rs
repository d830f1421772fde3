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
    let summary = match env::var_os("SAMPLES_PROGRAM") {
        Some(program) => assert_solved_by(&checkout::root().join(program), files),
        None => assert_passes(&binary_path(), files, ""),
    };
    // The harness would hide `eprintln!` in a test that passes.
    io::stderr().write_all(format!("{NAME}: {summary}\n").as_bytes()).unwrap();
}

/// Checks another build. The summary names it, so that its result is not taken for the binary's.
#[track_caller]
pub fn assert_solved_by(program: &Path, files: Files) -> String {
    assert_passes(program, files, &format!("; the program was {}", program.display()))
}

/// Returns the line that says what was checked, with `remark` at its end.
#[track_caller]
fn assert_passes(program: &Path, files: Files, remark: &str) -> String {
    let folder = checkout::root().join("tests/samples").join(NAME);
    match check(&folder, program, files) {
        Ok(summary) => summary + remark,
        Err(report) => panic!("{}:\n{report}{remark}", folder.display()),
    }
}

/// A line that says what was checked. In an error, a line for each fault comes before it.
pub fn check(folder: &Path, program: &Path, files: Files) -> Result<String, String> {
    let mut archive = pairs::find(folder)?;
    content::find_halves(folder, &mut archive)?;
    let mut findings = Findings::default();
    for pair in &archive.pairs {
        match check_pair(folder, pair, program, files) {
            Ok(Pass::Silent) => {}
            Ok(Pass::Warned) => findings.warned.push(pair.input.clone()),
            Err(fault) => findings.failed.push((pair, fault)),
        }
    }
    // An input with two answer files has warned twice.
    findings.warned.sort();
    findings.warned.dedup();
    report::verdict(&archive, &findings)
}

enum Pass {
    Silent,
    Warned,
}

fn check_pair(folder: &Path, pair: &Pair, program: &Path, files: Files) -> Result<Pass, String> {
    let (input_file, output_file) = files;
    let input = read(folder, &pair.input)?;
    let answer = read(folder, &pair.answer)?;
    let no_answer = |reason| format!("no answer to {}: {reason}", pair.input.display());

    let judge = Folder::new().with(input_file, &input);
    let by_file = run(program, &judge, b"").map_err(no_answer)?;
    compare::with_exact_spacing(&answer, &read(&judge.0, output_file.as_ref())?)?;

    let on_stdin = |fault| format!("{fault} (by stdin only)");
    let by_stdin = run(program, &Folder::new(), &input).map_err(no_answer).map_err(on_stdin)?;
    compare::with_exact_spacing(&answer, &by_stdin.stdout).map_err(on_stdin)?;

    if by_file.stderr.is_empty() && by_stdin.stderr.is_empty() {
        Ok(Pass::Silent)
    } else {
        Ok(Pass::Warned)
    }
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
