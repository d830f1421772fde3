//! Runs the real binary and asserts one of the three outcomes.

use super::Folder;
use assert_cmd::assert::Assert;
use predicates::prelude::*;

pub const NAME: &str = env!("CARGO_PKG_NAME");
pub const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

/// Messages call the input `in`. Unlike a pipe, a file is cut at the same places on every run.
pub fn run(input: impl AsRef<[u8]>) -> Assert {
    Folder::new().with("in", input).binary().arg("in").assert()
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
    run.code(0).stdout(predicate::eq(stdout).from_utf8()).stderr("");
}

#[track_caller]
pub fn warns(run: Assert, stdout: &str, start: &str) {
    let message = line_starting(format!("{NAME}: warning: {start}"));
    run.code(0).stdout(predicate::eq(stdout).from_utf8()).stderr(message);
}

#[track_caller]
pub fn fails(run: Assert, start: &str) {
    run.code(1).stdout("").stderr(line_starting(format!("{NAME}: error: {start}")));
}

/// Exactly one line, so a `start` that ends with a line break is the whole message.
fn line_starting(start: String) -> impl Predicate<str> {
    let one_line = |text: &str| text.ends_with('\n') && text.matches(char::is_control).count() == 1;
    predicate::str::starts_with(start).and(predicate::function(one_line))
}
