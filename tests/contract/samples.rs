//! Every `.in`/`.out` pair in the problem's sample folder.

use crate::support::{answers, assert_answer, forms, Folder, BINARY, NAME};
use crate::SUBJECT;
use std::fs;
use std::path::Path;

fn pairs() -> Vec<(Vec<u8>, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples").join(NAME);
    let mut pairs = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("in".as_ref()) {
            let output = fs::read_to_string(path.with_extension("out"));
            let output = output.unwrap_or_else(|cause| panic!("no .out for {path:?}: {cause}"));
            pairs.push((fs::read(path).unwrap(), output));
        }
    }
    assert!(!pairs.is_empty(), "{NAME} has no samples");
    pairs
}

pub fn assert_solved_by(program: &Path) {
    let (input_file, output_file) = SUBJECT.files[0];
    for (input, output) in pairs() {
        let folder = Folder::new();
        answers(folder.command(program).write_stdin(input.clone()).assert(), &output);
        let folder = folder.with(input_file, input);
        answers(folder.command(program).assert(), "");
        assert_eq!(folder.read(output_file), output);
    }
}

#[test]
fn solved_by_file_and_by_stdin() {
    assert_solved_by(Path::new(BINARY));
}

#[test]
fn every_saved_form_gives_the_same_answer() {
    for form in forms::all(SUBJECT.input) {
        assert_answer(form, SUBJECT.output);
    }
}

#[test]
fn every_line_layout_gives_the_same_answer() {
    let words: Vec<&str> = SUBJECT.input.split_whitespace().collect();
    for gap in [" ", "\n", "\n\n", " \r\t\u{A0}\r\n\n "] {
        assert_answer(format!("{gap}{}{gap}", words.join(gap)), SUBJECT.output);
    }
}
