//! The single source file that `cargo submission` prints.

use crate::support::{checkout, single_file, Folder, Guarded, NAME};
use crate::SUBJECT;
use predicates::prelude::*;
use std::fs;
use std::process::Command;

/// Other lines may rightly go with a test item or a `mod name;`. The tool's own tests show which.
#[test]
fn starts_with_the_solution_and_keeps_its_opening_comment() {
    let source = single_file::source();
    let (solution, _) = source.rsplit_once("\npub mod common {\n").unwrap();
    let main = fs::read_to_string(checkout::root().join(NAME).join("src/main.rs")).unwrap();
    let before_any_test = main.lines().take_while(|line| !line.contains("cfg"));
    for line in before_any_test.filter(|line| line.starts_with("//!")) {
        assert!(solution.contains(line), "lost: {line}");
    }
}

#[test]
fn suits_a_judge_and_acts_as_the_binary() {
    let folder = Folder::new();
    let doubtful = format!("{} leftover", SUBJECT.input);
    let builds = single_file::assert_solves(SUBJECT.files[0]);
    for program in builds.iter().map(single_file::program) {
        for (argument, input) in [("-h", ""), ("-x", ""), ("-", "2 x"), ("-", &doubtful)] {
            let run = |mut command: Command| command.arg(argument).outcome_of(input);
            assert_eq!(
                run(folder.command(&program)).get_output(),
                run(folder.binary()).get_output()
            );
        }
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let outcome = single_file::cargo_submission("common");
    outcome.code(2).stdout("").stderr(predicate::str::contains(NAME));
}
