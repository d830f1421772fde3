//! Stdin that arrives in pieces, or is held open.

use crate::support::{answers, forms, guard, read_size, warns, Folder, Guarded};
use crate::SUBJECT;
use assert_cmd::assert::Assert;
use std::io::Write;
use std::thread;
use std::time::Duration;

enum Then {
    Close,
    HoldOpen,
}

/// Sends the pieces with pauses, so that each is likely a read of its own.
fn send<'a>(
    arguments: &[&str],
    pieces: impl IntoIterator<Item = &'a [u8]> + Send,
    then: Then,
) -> Assert {
    let folder = Folder::new();
    let mut child = folder.binary().args(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        let writer = scope.spawn(move || {
            for piece in pieces {
                stdin.write_all(piece).expect("a binary that is still reading");
                thread::sleep(Duration::from_millis(5));
            }
            // A pipe that is handed back stays open until the thread is joined.
            match then {
                Then::Close => None,
                Then::HoldOpen => Some(stdin),
            }
        });
        let outcome = guard::outcome(child);
        writer.join().unwrap();
        outcome
    })
}

/// The input up to the end of its last value.
fn values() -> &'static str {
    SUBJECT.input.trim_end()
}

#[test]
fn one_blank_after_the_last_value_brings_the_answer() {
    for blank in ["\n", "\r", "\r\n", " ", "\x0C", "\u{A0}"] {
        for bytes in forms::encodings(&format!("{}{blank}", values())) {
            answers(send(&[], [&bytes[..]], Then::HoldOpen), SUBJECT.output);
        }
    }
    let code_page = [values().as_bytes(), b"\xA0"].concat();
    answers(send(&[], [&code_page[..]], Then::HoldOpen), SUBJECT.output);
}

#[test]
fn half_a_further_blank_is_neither_waited_for_nor_a_leftover() {
    for bytes in forms::encodings(&format!("{}\r\u{A0}", values())) {
        answers(send(&[], [&bytes[..bytes.len() - 1]], Then::HoldOpen), SUBJECT.output);
    }
}

#[test]
fn half_a_pair_of_utf16_is_not_waited_for() {
    let [_, _, utf16 @ ..] = forms::encodings(&format!("{}\n\u{1F600}", values()));
    for bytes in utf16 {
        for missing in [1, 2] {
            answers(send(&[], [&bytes[..bytes.len() - missing]], Then::HoldOpen), SUBJECT.output);
        }
    }
}

#[test]
fn the_blank_may_end_exactly_at_a_reads_edge() {
    let text = |size: usize| " ".repeat(size - values().len() - 1) + values() + "\r";
    let [_, _, utf16, _] = forms::encodings(&text(read_size() / 2 - 1));
    for bytes in [text(read_size()).into_bytes(), utf16] {
        answers(send(&[], [&bytes[..]], Then::HoldOpen), SUBJECT.output);
    }
}

#[test]
fn a_last_value_in_pieces_is_read_whole() {
    // One more digit changes the outcome, so stopping before it would show.
    let longer = format!("{}1\n", values());
    let whole = Folder::new().binary().outcome_of(longer);
    assert_ne!(whole.get_output().stdout, SUBJECT.output.as_bytes());
    let pieces = [values().as_bytes(), b"1\n"];
    assert_eq!(send(&[], pieces, Then::HoldOpen).get_output(), whole.get_output());
}

#[test]
fn a_pipe_may_deliver_one_byte_at_a_time() {
    for bytes in forms::encodings(&(values().replace('\n', "\u{A0}\r\n") + "\u{A0}")) {
        answers(send(&[], bytes.chunks(1), Then::HoldOpen), SUBJECT.output);
        answers(send(&["-"], bytes.chunks(1), Then::Close), SUBJECT.output);
    }
}

#[test]
fn a_leftover_warns_if_it_has_arrived_or_the_whole_stream_is_asked_for() {
    let warning = "stdin:3: expected the end of the input, found \"98\"\n";
    for bytes in forms::encodings(&format!("{}98", SUBJECT.input)) {
        warns(send(&[], [&bytes[..]], Then::HoldOpen), SUBJECT.output, warning);
    }
    let late = [SUBJECT.input.as_bytes(), b" ", b" ", b"98"];
    warns(send(&["-"], late, Then::Close), SUBJECT.output, warning);
}

#[test]
fn a_file_is_read_to_its_end() {
    let (input_file, output_file) = SUBJECT.files[0];
    let input = format!("{}{}98", SUBJECT.input, " ".repeat(2 * read_size()));
    let folder = Folder::new().with(input_file, input);
    let warning = format!("{input_file}:3: expected the end of the input, found \"98\"\n");
    warns(folder.binary().outcome(), "", &warning);
    assert_eq!(folder.read(output_file), SUBJECT.output);
    warns(folder.binary().arg(input_file).outcome(), SUBJECT.output, &warning);
}
