//! The single source file that `cargo submission` prints.

use crate::support::{checkout, samples, Folder, Guarded, NAME};
use crate::SUBJECT;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use std::env::consts::EXE_SUFFIX;
use std::process::{Command, Stdio};

/// Runs in the problem's folder, not at the workspace's root.
fn cargo_submission(name: &str) -> Assert {
    let mut cargo = checkout::cargo();
    cargo.current_dir(checkout::root().join(NAME)).args(["submission", name]);
    cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).outcome()
}

fn source() -> String {
    String::from_utf8(cargo_submission(NAME).code(0).get_output().stdout.clone()).unwrap()
}

#[test]
fn is_small_plain_and_starts_with_the_solution() {
    let source = source();
    assert!(source.len() <= 30_000, "{} bytes", source.len());
    assert!(source.is_ascii());
    assert!(source.starts_with("//! "));
    assert!(source.find("fn main").unwrap() < source.find("pub mod common").unwrap());
    assert!(!source.contains("#[test]"));
}

#[test]
fn compiles_cleanly_in_the_oldest_and_newest_edition_and_acts_as_the_binary() {
    let folder = Folder::new().with("main.rs", source());
    let program = folder.0.join(format!("main{EXE_SUFFIX}"));
    for edition in ["2015", "2024"] {
        folder
            .command("rustc")
            .args(["-O", "--edition", edition, "main.rs"])
            .outcome()
            .code(0)
            .stderr("");
        samples::assert_solved_by(&program, SUBJECT.files[0]);
        let doubtful = format!("{} leftover", SUBJECT.input);
        for (argument, input) in [("-h", ""), ("-x", ""), ("-", "2 x"), ("-", &doubtful)] {
            let run =
                |mut command: Command| command.arg(argument).outcome_of(input).get_output().clone();
            assert_eq!(run(folder.command(&program)), run(folder.binary()));
        }
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    cargo_submission("common").code(2).stdout("").stderr(predicate::str::contains(NAME));
}
