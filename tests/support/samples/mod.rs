//! Runs a program on every test in a folder, such as an unpacked olympiad archive.

pub mod compare;
pub mod pairs;

use super::{binary_path, checkout, excerpt, Folder, NAME};
use pairs::Pair;
use std::path::Path;
use std::{env, fs};

/// The names of a judge's input and output file.
pub type Files = (&'static str, &'static str);

/// Checks `tests/samples/NAME` with this package's binary, or with `$SAMPLES_PROGRAM`.
#[track_caller]
pub fn assert_solved(files: Files) {
    let program = env::var_os("SAMPLES_PROGRAM").map(|path| checkout::root().join(path));
    assert_solved_by(&program.unwrap_or_else(binary_path), files);
}

#[track_caller]
pub fn assert_solved_by(program: &Path, files: Files) {
    let folder = checkout::root().join("tests/samples").join(NAME);
    if let Err(report) = check(&folder, program, files) {
        panic!("{} on {}:\n{report}", program.display(), folder.display());
    }
}

/// How many pairs passed, or else a line for each failing pair and unpaired file, and a count.
pub fn check(folder: &Path, program: &Path, files: Files) -> Result<usize, String> {
    let (pairs, unpaired) = pairs::find(folder)?;
    let mut report = Vec::new();
    for pair in &pairs {
        if let Err(fault) = check_pair(folder, pair, program, files) {
            report.push(format!("{}: {fault}", pair.answer.display()));
        }
    }
    let (failed, total, strays) = (report.len(), pairs.len(), unpaired.len());
    if failed == 0 && strays == 0 && total > 0 {
        return Ok(total);
    }
    report.extend(unpaired.iter().map(|file| format!("{}: belongs to no pair", file.display())));
    if strays > 0 || total == 0 {
        report.push(pairs::UNDERSTOOD.into());
    }
    report.push(format!("{failed} of {total} pairs failed; files in no pair: {strays}"));
    Err(report.join("\n"))
}

fn check_pair(folder: &Path, pair: &Pair, program: &Path, files: Files) -> Result<(), String> {
    let (input, answer) = (read(folder, &pair.input)?, read(folder, &pair.answer)?);
    let stdout_of = |command: &mut assert_cmd::Command| match command.output() {
        Ok(run) if run.status.success() => Ok(run.stdout),
        Ok(run) => {
            let message = excerpt(run.stderr.trim_ascii(), 300);
            Err(format!("no answer to {} ({}): {message}", pair.input.display(), run.status))
        }
        Err(cause) => Err(format!("cannot run {}: {cause}", program.display())),
    };

    let (input_file, output_file) = files;
    let judge = Folder::new().with(input_file, &input);
    stdout_of(&mut judge.command(program))?;
    compare::as_a_judge(&answer, &read(&judge.0, output_file.as_ref())?)?;

    stdout_of(Folder::new().command(program).write_stdin(input))
        .and_then(|output| compare::as_a_judge(&answer, &output))
        .map_err(|fault| format!("{fault} (by stdin only)"))
}

fn read(folder: &Path, file: &Path) -> Result<Vec<u8>, String> {
    fs::read(folder.join(file)).map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}
