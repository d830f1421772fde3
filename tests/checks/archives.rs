//! What the sample check reports on a whole archive.

use crate::support::samples::pairs;
use crate::support::{checkout, counted, forms, Folder};
use crate::{check, with_pairs, RULE};
use std::fs;

const PAIRS: usize = 15;
const EXTRAS: &str = "not checked (2): grader.properties, tests.txt";

/// Full-size pairs as Kilonova exports them, each saved in another form. Word 501 should be 31337.
fn export(word_501: &str) -> Folder {
    let scores: String = (0..PAIRS).map(|index| format!("{index} 6\n")).collect();
    let mut folder = Folder::new().with("tests.txt", scores).with("grader.properties", "time=1\n");
    for index in 0..PAIRS {
        let own = 300 + 3 * index;
        let (mut stored, mut restored) = (vec![own; 1000], vec![(999 - own).to_string(); 1000]);
        (stored[500], restored[500]) = (68662, word_501.into());
        let form = |text: String| forms::all(&text).swap_remove(3 * index);
        folder = folder
            .with(&format!("{index:02}.in"), form(counted(stored)))
            .with(&format!("{index:02}.ok"), form(restored.join(" ") + "\n\nNU\n"));
    }
    folder
}

#[test]
fn a_right_export_passes_in_every_form() {
    assert_eq!(check(&export("31337")), Ok(format!("15 pairs passed; {EXTRAS}")));
}

#[test]
fn every_wrong_answer_gets_one_short_line() {
    let line = |index| format!("{index:02}.ok: line 1, word 501: expected 42, got 31337\n");
    let lines: String = (0..PAIRS).map(line).collect();
    assert_eq!(check(&export("42")), Err(format!("{lines}15 of 15 pairs failed; {EXTRAS}")));
}

#[test]
fn a_long_list_is_cut_and_gives_its_length() {
    let mut folder = with_pairs(&[("1.in", "1.out")]);
    for name in ["b", "c", "d", "e", "f"] {
        folder = folder.with(name, "");
    }
    assert_eq!(check(&folder), Ok("1 pair passed; not checked (5): b, c, d, e, f".into()));
    let cut = "1 pair passed; not checked (6): b, c, d, e, f, ...";
    assert_eq!(check(&folder.with("g", "")), Ok(cut.into()));
}

#[test]
fn a_warning_passes_and_is_listed_once() {
    let folder = with_pairs(&[("1.in", "1.out")]).with("2.in", "0");
    let folder = folder.with("2.ok", "\nDA").with("2.out", "\nDA");
    assert_eq!(check(&folder), Ok("3 pairs passed; drew a warning (1): 2.in".into()));
}

#[test]
fn a_refusal_fails_with_its_message() {
    let report = check(&with_pairs(&[("1.in", "1.out")]).with("1.in", "1 x")).unwrap_err();
    assert!(report.starts_with("1.out: no answer to 1.in: exit "), "{report}");
    let message = "farmingsim.in:1: expected harvest 1 of 1 (digits only), found \"x\"\n";
    assert!(report.contains(message), "{report}");
}

#[test]
fn an_empty_or_missing_folder_fails() {
    let folder = Folder::new();
    assert_eq!(check(&folder), Err(format!("{RULE}\nno pair found")));
    fs::remove_dir(&folder.0).unwrap();
    assert!(check(&folder).unwrap_err().contains(folder.0.file_name().unwrap().to_str().unwrap()));
}

#[test]
fn no_samples_lie_outside_a_problems_folder() {
    let root = checkout::root();
    let mut files = pairs::files(&root.join("tests/samples"), "".as_ref()).unwrap();
    files.retain(|file| !pairs::is_hidden(file));
    files.retain(|file| !root.join(file.iter().next().unwrap()).join("src/main.rs").is_file());
    assert!(files.is_empty(), "no test would run these files in tests/samples: {files:#?}");
}
