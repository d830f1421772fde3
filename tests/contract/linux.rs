//! Failing devices, files that will not open, and odd names.

use super::COUNT;
use crate::support::{answers, fails, guard, Folder, Guarded};
use crate::SUBJECT;
use assert_cmd::assert::Assert;
use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::{ffi::OsStrExt, fs::symlink, net::UnixStream, process::CommandExt};
use std::process::{Command, Stdio};

fn on_file(folder: &Folder) -> Command {
    let mut command = folder.binary();
    command.arg("in");
    command
}

fn full_disk() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

/// A socket fails as a closed pipe does, even while another test's child briefly shares it.
fn closed_pipe() -> Stdio {
    let (ours, _) = UnixStream::pair().unwrap();
    ours.shutdown(Shutdown::Write).unwrap();
    OwnedFd::from(ours).into()
}

/// In a coverage run, a binary that cannot open its profile says so on stderr as it exits.
/// That line is the profiler's, and all the rest is still the binary's own.
fn without_the_profilers_error(run: Assert) -> Assert {
    if env::var_os("LLVM_PROFILE_FILE").is_none() {
        return run;
    }
    let mut output = run.get_output().clone();
    let lines = output.stderr.split_inclusive(|&byte| byte == b'\n');
    let own_lines = lines.filter(|line| !line.starts_with(b"LLVM Profile Error: "));
    output.stderr = own_lines.flatten().copied().collect();
    Assert::new(output)
}

#[test]
fn a_failed_write_names_the_file_and_the_cause() {
    let folder = Folder::new().with("in", SUBJECT.input);
    fails(on_file(&folder).stdout(full_disk()).outcome(), "stdout: cannot write: No space left");
    fails(on_file(&folder).stdout(closed_pipe()).outcome(), "stdout: cannot write: Broken pipe");
    fails(folder.binary().arg("-h").stdout(closed_pipe()).outcome(), "stdout: cannot write: ");

    let (input_file, output_file) = SUBJECT.files[0];
    let folder = folder.with(input_file, SUBJECT.input);
    symlink("/dev/full", folder.0.join(output_file)).unwrap();
    fails(folder.binary().outcome(), &format!("{output_file}: cannot write: No space left"));
}

#[test]
fn a_failed_read_after_the_last_value_is_an_error() {
    let folder = Folder::new();
    for tail in [&b""[..], b"\xA0", b"\xC3", b"\xA0\xC3"] {
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        ours.write_all(&[SUBJECT.input.as_bytes(), tail].concat()).unwrap();
        // Once it has given those bytes, this socket fails where another would wait.
        theirs.set_nonblocking(true).unwrap();
        let child = folder.binary().arg("-").stdin(OwnedFd::from(theirs)).spawn().unwrap();
        // The first byte of a character starts a word, on the line after the values.
        let line = if tail.ends_with(b"\xC3") { 3 } else { 2 };
        fails(guard::outcome(child), &format!("stdin:{line}: cannot read: "));
    }
}

#[test]
fn a_broken_stderr_changes_nothing() {
    let doubtful = Folder::new().with("in", format!("{} leftover", SUBJECT.input));
    let wrong = Folder::new().with("in", "wrong");
    for broken in [full_disk, closed_pipe] {
        answers(on_file(&doubtful).stderr(broken()).outcome(), SUBJECT.output);
        on_file(&wrong).stderr(broken()).outcome().code(1).stdout("");
        on_file(&wrong).arg("second").stderr(broken()).outcome().code(2).stdout("");
    }
}

#[test]
fn an_input_file_that_will_not_open_is_an_error() {
    // A link to itself stops root too, which permissions would not.
    let (folder, file) = (Folder::new(), SUBJECT.files[0].0);
    symlink(file, folder.0.join(file)).unwrap();
    fails(folder.binary().outcome_of(SUBJECT.input), &format!("{file}: cannot read: "));
}

#[test]
#[cfg_attr(not(target_feature = "crt-static"), ignore = "a dynamic executable must open files")]
fn where_no_file_can_be_opened_only_one_that_is_there_is_an_error() {
    let run_in = |folder: Folder| {
        without_the_profilers_error(folder.limited_binary("-n 3").outcome_of(SUBJECT.input))
    };
    answers(run_in(Folder::new()), SUBJECT.output);
    for (file, _) in SUBJECT.files {
        let folder = Folder::new().with(file, SUBJECT.input);
        fails(run_in(folder), &format!("{file}: cannot read: Too many open files"));
    }
}

#[test]
fn names_and_locale_do_not_matter() {
    let folder = Folder::new().with("in", "wrong");
    let mut renamed = on_file(&folder);
    renamed.arg0("output").env_clear().env("LC_ALL", "tr_TR.UTF-8");
    fails(renamed.outcome(), &format!("in:1: expected {COUNT}"));
    fails(folder.binary().arg(OsStr::from_bytes(b"\xFF")).outcome(), "\u{FFFD}: cannot read: ");
}
