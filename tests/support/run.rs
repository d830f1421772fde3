//! Runs the real binary and asserts one of the three outcomes.

use super::{excerpt, first_difference, input_start, Folder, Guarded};
use assert_cmd::assert::Assert;
use std::path::PathBuf;
use std::process::Output;

pub const NAME: &str = env!("CARGO_PKG_NAME");

/// The binary under test.
pub fn binary_path() -> PathBuf {
    assert_cmd::cargo::cargo_bin(NAME)
}

/// A finished run. `Assert`'s own checks would print all of a large output when they fail.
pub struct Run {
    /// The start of the input, or nothing where the test's source shows it.
    input: String,
    output: Output,
}

impl Run {
    #[track_caller]
    pub fn assert_mentions(&self, phrase: &str) {
        let stderr = excerpt(&self.output.stderr, 1000);
        assert!(stderr.contains(phrase), "no `{phrase}` in `{stderr}`\n{}", self.input);
    }
}

impl From<Assert> for Run {
    fn from(assert: Assert) -> Self {
        Run { input: String::new(), output: assert.get_output().clone() }
    }
}

/// Messages call the input `in`. Unlike a pipe, a file is cut at the same places on every run.
pub fn run(input: impl AsRef<[u8]>) -> Run {
    let input = input.as_ref();
    let outcome = Folder::new().with("in", input).binary().arg("in").outcome();
    Run { input: input_start(input), ..outcome.into() }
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
pub fn answers(run: impl Into<Run>, stdout: &str) {
    assert_outcome(run.into(), 0, stdout, None);
}

#[track_caller]
pub fn warns(run: impl Into<Run>, stdout: &str, start: &str) {
    assert_outcome(run.into(), 0, stdout, Some(format!("{NAME}: warning: {start}")));
}

#[track_caller]
pub fn fails(run: impl Into<Run>, start: &str) {
    assert_outcome(run.into(), 1, "", Some(format!("{NAME}: error: {start}")));
}

/// A message is exactly one line, so a `message_start` that ends with a line break is all of it.
#[track_caller]
fn assert_outcome(run: Run, code: i32, stdout: &str, message_start: Option<String>) {
    let Run { input, output } = run;
    let mut faults = Vec::new();
    if output.status.code() != Some(code) {
        faults.push(format!("expected exit code {code}, got {}", output.status));
    }
    if let Some(place) = first_difference(stdout.as_bytes(), &output.stdout) {
        let from = place.saturating_sub(20);
        let [expected, got] =
            [stdout.as_bytes(), &output.stdout].map(|all| excerpt(&all[from..], 80));
        faults.push(format!("stdout from byte {from}: expected `{expected}`, got `{got}`"));
    }
    let stderr_is_right = match (&message_start, std::str::from_utf8(&output.stderr)) {
        (Some(start), Ok(text)) => text.starts_with(start) && is_one_line(text),
        (Some(_), Err(_)) => false,
        (None, _) => output.stderr.is_empty(),
    };
    if !stderr_is_right {
        let expected = excerpt(message_start.unwrap_or_default(), 500);
        faults
            .push(format!("stderr: expected `{expected}`, got `{}`", excerpt(output.stderr, 500)));
    }
    assert!(faults.is_empty(), "{}\n{input}", faults.join("\n"));
}

fn is_one_line(text: &str) -> bool {
    text.ends_with('\n') && text.matches(char::is_control).count() == 1
}
