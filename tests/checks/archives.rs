//! What the sample check reports on a whole archive.

use crate::support::samples::{self, pairs};
use crate::support::{checkout, counted, forms, Folder, Guarded};
use crate::{check, with_pairs, RULE};
use std::fs;

const PAIRS: usize = 15;
const EXTRAS: &str = "not checked (2): grader.properties, tests.txt";
const EXTRA_LINES: &str = "grader.properties: not checked\ntests.txt: not checked\n";
/// What the input `0` draws.
const WARNING: &str =
    "farmingsim: warning: farmingsim.in:1: expected the number of harvests (1 to 1000), found \"0\"";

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
    assert_eq!(check(&export("31337")), Ok(format!("{EXTRA_LINES}15 pairs passed; {EXTRAS}")));
}

#[test]
fn every_wrong_answer_gets_one_short_line() {
    let line = |index| format!("{index:02}.ok: line 1, word 501: expected 42, got 31337\n");
    let lines: String = (0..PAIRS).map(line).collect();
    let report = format!("{EXTRA_LINES}{lines}15 of 15 pairs failed; {EXTRAS}");
    assert_eq!(check(&export("42")), Err(report));
}

#[test]
fn the_summary_cuts_a_long_list_and_gives_its_length() {
    let mut folder = with_pairs(&[("1.in", "1.out")]);
    for name in ["b", "c", "d", "e", "f"] {
        folder = folder.with(name, "");
    }
    let summary = |folder: &Folder| check(folder).unwrap().lines().last().unwrap().to_owned();
    assert_eq!(summary(&folder), "1 pair passed; not checked (5): b, c, d, e, f");
    assert_eq!(
        summary(&folder.with("g", "")),
        "1 pair passed; not checked (6): b, c, d, e, f, ..."
    );
}

#[test]
fn every_unchecked_file_and_every_warning_has_a_line_on_a_pass_and_on_a_failure() {
    let mut folder = with_pairs(&[("9.in", "9.out")]).with("tests.zip", "PK");
    let (mut unchecked, mut warnings) = (String::new(), String::new());
    for test in 1..=8 {
        folder = folder.with(&format!("{test}.in"), "0").with(&format!("{test}.out"), "\nDA");
        folder = folder.with(&format!("{test}.desc"), "No harvests.");
        unchecked += &format!("{test}.desc: not checked\n");
        warnings += &format!("{test}.in: {WARNING}\n");
    }
    let notes = format!("{unchecked}tests.zip: not checked\n{warnings}");
    let lists = "drew a warning (8): 1.in, 2.in, 3.in, 4.in, 5.in, ...; \
                 not checked (9): 1.desc, 2.desc, 3.desc, 4.desc, 5.desc, ...";
    assert_eq!(check(&folder), Ok(format!("{notes}9 pairs passed; {lists}")));

    let fault = "9.out: line 1, word 1: expected 42, got 899";
    let report = format!("{notes}{fault}\n1 of 9 pairs failed; {lists}");
    assert_eq!(check(&folder.with("9.out", "42")), Err(report));
}

#[test]
fn an_input_with_two_answers_has_its_warning_told_once() {
    let folder = Folder::new().with("2.in", "0").with("2.ok", "\nDA").with("2.out", "\nDA");
    let report = format!("2.in: {WARNING}\n2 pairs passed; drew a warning (1): 2.in");
    assert_eq!(check(&folder), Ok(report));
}

#[test]
fn the_warning_of_a_failed_pair_is_told_but_is_not_in_the_summary() {
    let folder = Folder::new().with("1.in", "0").with("1.out", "\nNU");
    let fault = "1.out: line 2, word 1: expected NU, got DA";
    assert_eq!(check(&folder), Err(format!("1.in: {WARNING}\n{fault}\n1 of 1 pairs failed")));
}

#[test]
fn a_long_warning_is_told_whole() {
    // No character has a longer escape than this one.
    let input = format!("{} {}", "0".repeat(30), "\u{10FFFF}".repeat(30));
    let folder = Folder::new().with("farmingsim.in", &input).with("farmingsim.ok", "\nDA");
    let report = check(&folder).unwrap();
    let warning = String::from_utf8(folder.binary().outcome().get_output().stderr.clone()).unwrap();
    assert!(warning.len() > 300, "{warning}");
    assert!(report.starts_with(&format!("farmingsim.in: {warning}")), "{report}");
}

#[test]
fn a_pass_names_its_problem_at_the_start_of_the_summary() {
    assert_eq!(samples::with_problem_name("1 pair passed"), "farmingsim: 1 pair passed\n");
    let named = samples::with_problem_name("b: not checked\nc: not checked\n1 pair passed");
    assert_eq!(named, "b: not checked\nc: not checked\nfarmingsim: 1 pair passed\n");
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
    let advice = "Move them into a problem's folder, tests/samples/NAME.";
    assert!(
        files.is_empty(),
        "no test would run these files in tests/samples: {files:#?}\n{advice}"
    );
}
