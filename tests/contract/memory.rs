//! Endless input and little memory.

#![allow(clippy::incompatible_msrv)]

use super::COUNT;
use crate::support::{binary_path, fails, forms, warns, Folder};
use crate::SUBJECT;
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

fn with_memory(kib: usize, file: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -c 0 && ulimit -v {kib} && exec \"$0\" {file}")]);
    shell.arg(binary_path()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // A backtrace would itself need memory.
    shell.env_remove("RUST_BACKTRACE");
    shell
}

/// The KiB that the binary needs for a tiny input, found once by bisection.
static LEAST: LazyLock<usize> = LazyLock::new(|| {
    let folder = Folder::new().with("in", SUBJECT.input);
    let sizes: Vec<usize> = (0..65_536).step_by(4).collect();
    sizes[sizes.partition_point(|&kib| !run_in(&folder, kib).get_output().status.success())]
});

fn run_in(folder: &Folder, kib: usize) -> Assert {
    with_memory(kib, "in").current_dir(&folder.0).assert()
}

/// Runs the binary with hardly more memory than it needs for a tiny input.
pub fn run_in_least(input: impl AsRef<[u8]>) -> Assert {
    // The margin covers the stack, whose size varies from run to run.
    run_in(&Folder::new().with("in", input), *LEAST + 16)
}

/// Sends `head` and then repeats `tail` until the binary, with 64 MiB of memory, stops reading.
fn run_on_endless(head: &[u8], tail: &[u8]) -> Assert {
    let mut child = with_memory(65_536, "-").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let piece = tail.repeat((1 << 20) / tail.len());
    stdin.write_all(head).unwrap();
    assert!((0..100).any(|_| stdin.write_all(&piece).is_err()), "it read 100 MiB");
    child.wait_with_output().unwrap().assert()
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let too_large = "stdin:1: expected an input within the limit of 64 MiB";
    fails(run_on_endless(b"", b" "), too_large);
    fails(run_on_endless(b"\xFF\xFE", b" \0"), too_large);
    let too_long = format!("1: expected {COUNT} within the limit of 50,000 bytes");
    fails(run_on_endless(b"", b"1"), &format!("stdin:{too_long}"));
    fails(with_memory(65_536, "/dev/zero").assert(), &format!("/dev/zero:{too_long}"));
}

#[test]
fn an_endless_leftover_is_only_a_warning() {
    let warning = "stdin:3: expected the end of the input, found \"1\"\n";
    warns(run_on_endless(SUBJECT.input.as_bytes(), b"1 "), SUBJECT.output, warning);
}

#[test]
fn a_count_reserves_no_memory() {
    fails(run_in_least("1000000\n1 1\n"), "in:2: expected ");
}

#[test]
fn a_long_bad_word_needs_no_memory() {
    let error = format!("in:1: expected {COUNT} (digits only), found \"");
    for word in forms::encodings(&"€".repeat(16_666)).into_iter().chain([vec![0xB1; 50_000]]) {
        fails(run_in_least(word), &error);
    }
}
