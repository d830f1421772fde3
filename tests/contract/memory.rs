//! Endless input and little memory.

#![allow(clippy::incompatible_msrv)]

use super::COUNT;
use crate::support::{fails, forms, guard, warns, Folder, Guarded};
use crate::SUBJECT;
use assert_cmd::assert::Assert;
use std::io::Write;
use std::process::Command;
use std::sync::LazyLock;
use std::thread;

fn with_memory(folder: &Folder, kib: usize, file: &str) -> Command {
    let mut binary = folder.limited_binary(&format!("-v {kib}"));
    // A backtrace would itself need memory.
    binary.arg(file).env_remove("RUST_BACKTRACE");
    binary
}

/// The KiB that the binary needs for a tiny input, found once by bisection.
static LEAST: LazyLock<usize> = LazyLock::new(|| {
    let folder = Folder::new().with("in", SUBJECT.input);
    let sizes: Vec<usize> = (0..65_536).step_by(4).collect();
    sizes[sizes.partition_point(|&kib| !run_in(&folder, kib).get_output().status.success())]
});

fn run_in(folder: &Folder, kib: usize) -> Assert {
    with_memory(folder, kib, "in").outcome()
}

/// Runs the binary with hardly more memory than it needs for a tiny input.
pub fn run_in_least(input: impl AsRef<[u8]>) -> Assert {
    // The margin covers the stack, whose size varies from run to run.
    run_in(&Folder::new().with("in", input), *LEAST + 16)
}

/// Sends `head` and then repeats `tail` until the binary, with 64 MiB of memory, stops reading.
fn run_on_endless(head: &[u8], tail: &[u8]) -> Assert {
    let folder = Folder::new();
    let mut child = with_memory(&folder, 65_536, "-").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let piece = tail.repeat((1 << 20) / tail.len());
    thread::scope(|scope| {
        scope.spawn(move || {
            stdin.write_all(head).unwrap();
            assert!((0..100).any(|_| stdin.write_all(&piece).is_err()), "it read 100 MiB");
        });
        guard::outcome(child)
    })
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let too_large = "stdin:1: expected an input within the limit of 64 MiB";
    fails(run_on_endless(b"", b" "), too_large);
    fails(run_on_endless(b"\xFF\xFE", b" \0"), too_large);
    let too_long = format!("1: expected {COUNT} within the limit of 50,000 bytes");
    fails(run_on_endless(b"", b"1"), &format!("stdin:{too_long}"));
    fails(
        with_memory(&Folder::new(), 65_536, "/dev/zero").outcome(),
        &format!("/dev/zero:{too_long}"),
    );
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
