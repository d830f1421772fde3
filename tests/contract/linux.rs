//! Failing devices, endless input and little memory.

use super::COUNT;
use crate::support::{answers, binary_path, fails, warns, Folder};
use crate::SUBJECT;
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::{ffi::OsStrExt, fs::symlink, net::UnixStream, process::CommandExt};
use std::process::{Child, Command, Stdio};

fn on_file(folder: &Folder) -> Command {
    let mut command = Command::new(binary_path());
    command.current_dir(&folder.0).arg("in");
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

fn spawn_with_memory(kib: usize, file: &str) -> Child {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {kib} && exec \"$0\" {file}")]).arg(binary_path());
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends `head` and then repeats `tail` until the binary, with 64 MiB of memory, stops reading.
pub fn run_on_endless(head: &[u8], tail: &[u8]) -> Assert {
    let mut child = spawn_with_memory(65_536, "-");
    let mut stdin = child.stdin.take().unwrap();
    let piece = tail.repeat((1 << 20) / tail.len());
    stdin.write_all(head).unwrap();
    assert!((0..100).any(|_| stdin.write_all(&piece).is_err()), "it read 100 MiB");
    child.wait_with_output().unwrap().assert()
}

#[test]
fn a_failed_write_names_the_file_and_the_cause() {
    let folder = Folder::new().with("in", SUBJECT.input);
    fails(on_file(&folder).stdout(full_disk()).assert(), "stdout: cannot write: No space left");
    fails(on_file(&folder).stdout(closed_pipe()).assert(), "stdout: cannot write: Broken pipe");
    fails(
        Command::new(binary_path()).arg("-h").stdout(closed_pipe()).assert(),
        "stdout: cannot write: ",
    );

    let (input_file, output_file) = SUBJECT.files[0];
    let folder = folder.with(input_file, SUBJECT.input);
    symlink("/dev/full", folder.0.join(output_file)).unwrap();
    fails(folder.binary().assert(), &format!("{output_file}: cannot write: No space left"));
}

#[test]
fn a_broken_stderr_changes_nothing() {
    let doubtful = Folder::new().with("in", format!("{} leftover", SUBJECT.input));
    let wrong = Folder::new().with("in", "wrong");
    for broken in [full_disk, closed_pipe] {
        answers(on_file(&doubtful).stderr(broken()).assert(), SUBJECT.output);
        on_file(&wrong).stderr(broken()).assert().code(1).stdout("");
        on_file(&wrong).arg("second").stderr(broken()).assert().code(2).stdout("");
    }
}

#[test]
fn an_input_file_that_will_not_open_is_an_error() {
    // A link to itself stops root too, which permissions would not.
    let (folder, file) = (Folder::new(), SUBJECT.files[0].0);
    symlink(file, folder.0.join(file)).unwrap();
    fails(folder.binary().write_stdin(SUBJECT.input).assert(), &format!("{file}: cannot read: "));
}

#[test]
fn names_and_locale_do_not_matter() {
    let folder = Folder::new().with("in", "wrong");
    let mut renamed = on_file(&folder);
    renamed.arg0("output").env_clear().env("LC_ALL", "tr_TR.UTF-8");
    fails(renamed.assert(), &format!("in:1: expected {COUNT}"));
    fails(folder.binary().arg(OsStr::from_bytes(b"\xFF")).assert(), "\u{FFFD}: cannot read: ");
}

#[test]
fn a_pipe_may_deliver_one_byte_at_a_time() {
    for bytes in crate::support::forms::encodings(&SUBJECT.input.replace('\n', "\u{A0}\r\n")) {
        let child = spawn_with_memory(65_536, "-");
        for byte in bytes {
            child.stdin.as_ref().unwrap().write_all(&[byte]).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        answers(child.wait_with_output().unwrap().assert(), SUBJECT.output);
    }
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let too_large = "stdin:1: expected an input within the limit of 64 MiB";
    fails(run_on_endless(b"", b" "), too_large);
    fails(run_on_endless(b"\xFF\xFE", b" \0"), too_large);
    let too_long = format!("1: expected {COUNT} within the limit of 50,000 bytes");
    fails(run_on_endless(b"", b"1"), &format!("stdin:{too_long}"));
    let zeros = spawn_with_memory(65_536, "/dev/zero").wait_with_output().unwrap();
    fails(zeros.assert(), &format!("/dev/zero:{too_long}"));
}

#[test]
fn an_endless_leftover_is_only_a_warning() {
    let warning = "stdin:3: expected the end of the input, found \"1\"\n";
    warns(run_on_endless(SUBJECT.input.as_bytes(), b"1 "), SUBJECT.output, warning);
}

#[test]
fn a_count_reserves_no_memory() {
    // Too little room for a million 64-bit values.
    let child = spawn_with_memory(7_000, "-");
    child.stdin.as_ref().unwrap().write_all(b"1000000\n1 1\n").unwrap();
    fails(child.wait_with_output().unwrap().assert(), "stdin:2: expected ");
}
