//! Treats the file that `cargo submission` prints as a judge would.
//!
//! A test that uses this needs `single_file` in its name or its module's. `.ci/builds` picks such
//! tests by that word, and `.cargo/mutants.toml` skips them by it.

use super::{checkout, samples, Folder, Guarded, NAME};
use assert_cmd::assert::Assert;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Stdio;

/// Kilonova's default limit on a source file.
const SIZE_LIMIT: usize = 30_000;

/// Asserts that the file is small and plain enough, compiles without a warning in the oldest and
/// the newest edition, and solves the samples. Returns the folders that hold the two programs.
pub fn assert_solves(files: samples::Files) -> [Folder; 2] {
    let source = source();
    // A browser's form and a Windows editor both send CRLF.
    let size = source.replace('\n', "\r\n").len();
    assert!(size <= SIZE_LIMIT, "the single file has {size} bytes, but SIZE_LIMIT is {SIZE_LIMIT}");
    assert_ascii(&source);

    // A judge's bare `rustc` means edition 2015.
    ["2015", "2024"].map(|edition| {
        let build = Folder::new().with("main.rs", &source);
        let rustc = build.command("rustc").args(["-O", "--edition", edition, "main.rs"]).outcome();
        let messages = String::from_utf8_lossy(&rustc.get_output().stderr);
        assert!(messages.is_empty(), "the single file, in edition {edition}:\n{messages}");
        rustc.code(0);
        samples::assert_solved_by(&program(&build), files);
        build
    })
}

/// Quotes the line as well as its number, since the number fits none of the author's own files.
pub fn assert_ascii(source: &str) {
    for (number, line) in (1..).zip(source.lines()) {
        assert!(line.is_ascii(), "the single file is not ASCII, first on line {number}: {line:?}");
    }
}

/// The program in a folder that `assert_solves` returned.
pub fn program(build: &Folder) -> PathBuf {
    build.0.join(format!("main{EXE_SUFFIX}"))
}

pub fn source() -> String {
    String::from_utf8(cargo_submission(NAME).code(0).get_output().stdout.clone()).unwrap()
}

/// Runs in the problem's folder, not at the workspace's root.
pub fn cargo_submission(name: &str) -> Assert {
    // Cargo may copy the tool into place on every run. In a folder that tests shared, one would
    // replace the file that another is starting.
    let own_target = Folder::new();
    let mut cargo = checkout::cargo();
    cargo.env("CARGO_TARGET_DIR", &own_target.0);
    cargo.current_dir(checkout::root().join(NAME)).args(["submission", name]);
    cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).outcome()
}
