//! Runs the real binary and asserts one of the three outcomes.

use super::{excerpt, first_difference, input_start, Folder, Guarded};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use std::path::PathBuf;

pub const NAME: &str = env!("CARGO_PKG_NAME");

/// The binary under test.
pub fn binary_path() -> PathBuf {
    assert_cmd::cargo::cargo_bin(NAME)
}

/// Messages call the input `in`. Unlike a pipe, a file is cut at the same places on every run.
pub fn run(input: impl AsRef<[u8]>) -> Assert {
    let outcome = Folder::new().with("in", &input).binary().arg("in").outcome();
    outcome.append_context("input start", input_start(input.as_ref()))
}

#[track_caller]
pub fn assert_answer(input: impl AsRef<[u8]>, output: &str) {
    answers(run(input), output);
}

/// `warning` starts at the line number.
#[track_caller]
pub fn assert_warning(input: impl AsRef<[u8]>, output: &str, warning: &str) {
    warns(run(input), output, &format!("in:{warning}\n"));
}

/// `error` starts at the line number.
#[track_caller]
pub fn assert_error(input: impl AsRef<[u8]>, error: &str) {
    fails(run(input), &format!("in:{error}\n"));
}

#[track_caller]
pub fn answers(run: Assert, stdout: &str) {
    prints(run, stdout).code(0).stderr(predicate::function(str::is_empty).fn_name("is_empty"));
}

#[track_caller]
pub fn warns(run: Assert, stdout: &str, start: &str) {
    says(prints(run, stdout).code(0), format!("{NAME}: warning: {start}"));
}

#[track_caller]
pub fn fails(run: Assert, start: &str) {
    says(prints(run, "").code(1), format!("{NAME}: error: {start}"));
}

/// A failed `stdout(expected)` would print both outputs whole, so only their difference is shown.
#[track_caller]
fn prints(run: Assert, expected: &str) -> Assert {
    let outputs = [expected.as_bytes(), &run.get_output().stdout];
    let Some(place) = first_difference(outputs[0], outputs[1]) else {
        return run;
    };
    let [expected, got] = outputs.map(|all| excerpt(&all[place.saturating_sub(20)..], 80));
    panic!("stdout differs at byte {place}: expected `{expected}`, got `{got}`\n{run}");
}

/// A message is exactly one line, so a `start` that ends with a line break is all of it.
#[track_caller]
fn says(run: Assert, start: String) {
    run.stderr(predicate::function(is_one_short_line).fn_name("is_one_short_line"))
        .stderr(predicate::str::starts_with(start));
}

fn is_one_short_line(text: &str) -> bool {
    text.len() < 1000 && text.ends_with('\n') && text.matches(char::is_control).count() == 1
}
