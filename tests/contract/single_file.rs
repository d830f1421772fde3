//! The single source file that `cargo submission` prints.

use crate::support::{single_file, Folder, Guarded, NAME};
use crate::SUBJECT;
use predicates::prelude::*;
use std::process::Command;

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
