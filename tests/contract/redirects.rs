//! What stdin changes when there is no argument, and an input file is in the working directory.

use super::{COUNT, INPUT_FILE, OUTPUT_FILE};
use crate::support::{answers, fails, guard, read_size, warns, Folder};
use crate::SUBJECT;
use assert_cmd::assert::Assert;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::symlink;
use std::process::Stdio;

const EARLIER: &str = "the expected answer";

fn run_on(folder: &Folder, stdin: impl Into<Stdio>) -> Assert {
    guard::outcome(folder.binary().stdin(stdin).spawn().unwrap())
}

fn open(folder: &Folder, name: &str) -> File {
    File::open(folder.0.join(name)).unwrap()
}

/// Asserts that `NAME < file` prints the answer, and leaves `output_file` as it was.
#[track_caller]
fn assert_uses_stdin(folder: &Folder, file: &str, output_file: &str) {
    let file_count = folder.file_count();
    answers(run_on(folder, open(folder, file)), SUBJECT.output);
    assert_eq!(folder.file_count(), file_count);

    fs::write(folder.0.join(output_file), EARLIER).unwrap();
    answers(run_on(folder, open(folder, file)), SUBJECT.output);
    assert_eq!(folder.read(output_file), EARLIER);
    fs::remove_file(folder.0.join(output_file)).unwrap();
}

/// Asserts that `run` wrote the answer to the output file alone, and then removes that file.
#[track_caller]
fn assert_used_files(folder: &Folder, run: Assert) {
    answers(run, "");
    assert_eq!(folder.read(OUTPUT_FILE), SUBJECT.output);
    fs::remove_file(folder.0.join(OUTPUT_FILE)).unwrap();
}

/// Asserts that a run with `stdin` uses the named files, and leaves `stdin` at `place`.
#[track_caller]
fn assert_left_at(folder: &Folder, mut stdin: &File, place: u64) {
    assert_used_files(folder, run_on(folder, stdin.try_clone().unwrap()));
    assert_eq!(stdin.stream_position().unwrap(), place);
}

#[test]
fn a_copy_of_the_input_file_is_answered_on_stdout() {
    for (input_file, output_file) in SUBJECT.files {
        let folder = Folder::new().with(input_file, SUBJECT.input).with("copy", SUBJECT.input);
        assert_uses_stdin(&folder, "copy", output_file);
    }
}

#[test]
fn the_input_file_itself_is_answered_on_stdout() {
    for (input_file, output_file) in SUBJECT.files {
        let folder = Folder::new().with(input_file, SUBJECT.input);
        assert_uses_stdin(&folder, input_file, output_file);
    }
}

#[test]
fn a_file_with_other_content_is_answered_on_stdout() {
    let with_another_answer = format!("{}1\n", SUBJECT.input.trim_end());
    for (input_file, output_file) in SUBJECT.files {
        for content in [&with_another_answer, "wrong", ""] {
            let folder = Folder::new().with(input_file, content).with("other", SUBJECT.input);
            assert_uses_stdin(&folder, "other", output_file);
        }
    }
}

#[test]
fn a_redirected_file_beats_an_input_file_that_cannot_be_read() {
    let folder = Folder::new().with("other", SUBJECT.input);
    symlink(INPUT_FILE, folder.0.join(INPUT_FILE)).unwrap();
    assert_uses_stdin(&folder, "other", OUTPUT_FILE);
}

#[test]
fn a_redirected_file_gets_the_messages_of_a_dash() {
    let leftover = format!("{}{}98", SUBJECT.input, " ".repeat(2 * read_size()));
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input).with(OUTPUT_FILE, EARLIER);
    let folder = folder.with("leftover", leftover).with("blank", "\n");

    let warning = "stdin:3: expected the end of the input, found \"98\"\n";
    warns(run_on(&folder, open(&folder, "leftover")), SUBJECT.output, warning);
    let error = format!("stdin:1: expected {COUNT}, found the end of the input\n");
    fails(run_on(&folder, open(&folder, "blank")), &error);
    assert_eq!(folder.read(OUTPUT_FILE), EARLIER);
}

#[test]
fn a_file_that_is_partly_read_keeps_its_place() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input).with("list", "a\nb\n");
    for name in ["list", INPUT_FILE] {
        let mut file = open(&folder, name);
        for place in 1..=4 {
            file.read_exact(&mut [0]).unwrap();
            assert_left_at(&folder, &file, place);
        }
    }
}

#[test]
fn a_device_or_a_folder_is_left_alone() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input);
    // `/dev/ptmx` is a terminal on which nobody types. Rust turns a closed stdin into `/dev/null`.
    for name in ["/dev/null", "/dev/zero", "/dev/ptmx", "."] {
        assert_used_files(&folder, run_on(&folder, open(&folder, name)));
    }
}

#[test]
fn an_empty_file_keeps_its_place() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input).with("empty", "");
    assert_left_at(&folder, &open(&folder, "empty"), 0);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input).with("other", "wrong");
    for name in ["other", INPUT_FILE] {
        let write_only = File::options().write(true).open(folder.0.join(name)).unwrap();
        assert_left_at(&folder, &write_only, 0);
    }
}

#[test]
fn a_pipe_that_stays_open_is_neither_waited_for_nor_read() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input);
    for text in ["", "wrong"] {
        // The pipe comes from `cat`, which holds it open until its own stdin is closed.
        let mut cat = folder.command("cat").spawn().unwrap();
        cat.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        let pipe = cat.stdout.as_ref().unwrap().as_fd().try_clone_to_owned().unwrap();
        assert_used_files(&folder, run_on(&folder, pipe));
        drop(cat.stdin.take());
        answers(guard::outcome(cat), text);
    }
}

#[test]
fn with_no_descriptor_to_spare_the_input_file_is_used() {
    let folder = Folder::new().with(INPUT_FILE, SUBJECT.input).with("other", "wrong");
    // The input file takes the fourth and last.
    let child = folder.limited_binary("-n 4").stdin(open(&folder, "other")).spawn().unwrap();
    assert_used_files(&folder, guard::outcome(child));
}
