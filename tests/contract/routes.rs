//! Where input and output go.

use super::{INPUT_FILE, OUTPUT_FILE};
use crate::support::{answers, fails, Folder, Guarded, NAME};
use crate::SUBJECT;
use predicates::prelude::*;
use std::fs;

#[test]
fn the_first_existing_file_beats_later_ones_and_a_pipe() {
    for (rank, (input_file, output_file)) in SUBJECT.files.iter().enumerate() {
        let later = &SUBJECT.files[rank + 1..];
        let folder = later.iter().fold(Folder::new(), |folder, pair| folder.with(pair.0, "wrong"));
        let folder = folder.with(input_file, SUBJECT.input);
        answers(folder.binary().outcome_of("wrong"), "");
        assert_eq!(folder.read(output_file), SUBJECT.output);
        assert_eq!(folder.file_count(), later.len() + 2);
    }
}

#[test]
fn without_a_file_stdin_goes_to_stdout() {
    let folder = Folder::new();
    answers(folder.binary().outcome_of(SUBJECT.input), SUBJECT.output);
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn an_argument_beats_the_input_file_and_goes_to_stdout() {
    let folder = Folder::new().with(INPUT_FILE, "wrong").with("other.in", SUBJECT.input);
    answers(folder.binary().arg("other.in").outcome_of("wrong"), SUBJECT.output);
    answers(folder.binary().arg("-").outcome_of(SUBJECT.input), SUBJECT.output);
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn help_names_the_files_the_format_and_the_way_round_a_leftover_file() {
    let mut phrases: Vec<_> =
        SUBJECT.files.iter().map(|(from, to)| format!("{from} -> {to}")).collect();
    phrases.extend(["< other.in`", "other.in`", "-`"].map(|call| format!("`{NAME} {call}")));
    phrases.push("Input:".into());
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input);
    for flag in ["-h", "--help"] {
        phrases
            .iter()
            .fold(folder.binary().arg(flag).outcome().code(0).stderr(""), |run, phrase| {
                run.stdout(predicate::str::contains(phrase))
            });
    }
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn other_options_and_two_arguments_give_the_usage() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input);
    for arguments in [&["-x"][..], &["--"], &["--version"], &[INPUT_FILE, "b"], &["-h", "-"]] {
        let usage = format!("usage: {NAME} [FILE | - | -h | --help]\n");
        folder.binary().args(arguments).outcome().code(2).stdout("").stderr(usage);
    }
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn only_an_empty_stdin_names_the_files_that_were_looked_for() {
    let inputs: Vec<&str> = SUBJECT.files.iter().map(|pair| pair.0).collect();
    let hint = format!("(no {} was found in the working directory)", inputs.join(" or "));
    let (folder, expected) = (Folder::new(), format!("stdin:1: expected {}", SUBJECT.count_name));
    let empty = format!("{expected}, found the end of the input");
    for blank in ["", " \n"] {
        fails(folder.binary().outcome_of(blank), &format!("{empty} {hint}\n"));
    }
    fails(folder.binary().arg("-").outcome_of(""), &format!("{empty}\n"));
    fails(folder.binary().outcome_of("x"), &format!("{expected} (digits only), found \"x\"\n"));
}

#[test]
fn a_missing_argument_file_is_named_on_one_line() {
    fails(Folder::new().binary().arg("no\nsuch").outcome(), "no?such: cannot read: ");
}

#[test]
fn an_unreadable_input_file_is_no_reason_to_try_the_next() {
    let folder =
        SUBJECT.files[1..].iter().fold(Folder::new(), |f, pair| f.with(pair.0, SUBJECT.input));
    fs::create_dir(folder.0.join(INPUT_FILE)).unwrap();
    let run = folder.binary().outcome_of(SUBJECT.input);
    fails(run.stderr(predicate::str::contains("cannot read: ")), INPUT_FILE);
    assert_eq!(folder.file_count(), SUBJECT.files.len());
}

#[test]
fn an_unwritable_output_file_is_an_error_and_hides_a_warning() {
    let folder = Folder::new().with(INPUT_FILE, format!("{} leftover", SUBJECT.input));
    fs::create_dir(folder.0.join(OUTPUT_FILE)).unwrap();
    fails(folder.binary().outcome(), &format!("{OUTPUT_FILE}: cannot write: "));
}

#[test]
fn earlier_output_survives_an_error_and_is_replaced_whole_by_an_answer() {
    let (cut_short, _) = SUBJECT.input.rsplit_once(' ').unwrap();
    let folder = Folder::new().with(INPUT_FILE, cut_short);
    fails(folder.binary().outcome(), &format!("{INPUT_FILE}:2: expected "));
    assert_eq!(folder.file_count(), 1);

    let earlier = "an earlier and longer output";
    let folder = folder.with(OUTPUT_FILE, earlier);
    fails(folder.binary().outcome(), INPUT_FILE);
    assert_eq!(folder.read(OUTPUT_FILE), earlier);

    let folder = folder.with(INPUT_FILE, SUBJECT.input);
    answers(folder.binary().outcome(), "");
    assert_eq!(folder.read(OUTPUT_FILE), SUBJECT.output);
}
