//! The checks themselves, on folders made here: that they pass and fail when they should.

#[allow(unused)]
mod support;

use std::path::PathBuf;
use std::{fs, panic};
use support::samples::{self, compare, pairs};
use support::*;

const FILES: samples::Files = ("farmingsim.in", "farmingsim.out");

/// An input and its answer, under every kind of name.
const NAMES: [(&str, &str); 11] = [
    ("1.in", "1.out"),
    ("archive/15.in", "archive/15.ok"),
    ("archive/day 1/big test.v2.in", "archive/day 1/big test.v2.ans"),
    ("archive/GRADER.IN", "archive/grader.Ok"),
    ("archive/ТЕСТ.in", "archive/тест.out"),
    ("archive/01", "archive/01.a"),
    ("archive/01.in", "archive/01.out"),
    ("archive/input.6", "archive/OUTPUT.6"),
    ("input/input7.txt", "output/output7.txt"),
    ("input/8", "output/8"),
    ("input and output/input9", "input and output/output9"),
];

fn check(folder: &Folder) -> Result<usize, String> {
    samples::check(&folder.0, &binary_path(), FILES)
}

/// A full-size pair under each name, each in another form. Word 501 should be 31337.
fn archive(word_501: &str) -> Folder {
    let mut folder = Folder::new().with("archive/.DS_Store", "").with(".git/HEAD", "");
    for (index, (input_file, answer_file)) in NAMES.into_iter().enumerate() {
        // Each pair has its own answer, so that files cannot be paired wrongly and pass.
        let own = 300 + 3 * index;
        let (mut stored, mut restored) = (vec![own; 1000], vec![(999 - own).to_string(); 1000]);
        (stored[500], restored[500]) = (68662, word_501.into());
        let form = |text: String| forms::all(&text).swap_remove(3 * index);
        folder = folder
            .with(input_file, form(counted(stored)))
            .with(answer_file, form(restored.join(" ") + "\n\nNU\n"));
    }
    folder
}

#[test]
fn a_right_archive_passes_in_every_form() {
    assert_eq!(check(&archive("31337")), Ok(NAMES.len()));
}

#[test]
fn every_wrong_answer_gets_one_short_line() {
    let mut answers = NAMES.map(|(_, answer)| PathBuf::from_iter(answer.split('/')));
    answers.sort();
    let lines = answers
        .map(|file| format!("{}: line 1, word 501: expected 42, got 31337\n", file.display()));
    let report = lines.concat() + "11 of 11 pairs failed; files in no pair: 0";
    assert_eq!(check(&archive("42")), Err(report));
}

#[test]
fn a_file_in_no_pair_fails_by_name() {
    for stray in ["2.in", "2.out", "2.a", "2", "1.txt", "input.txt", "output.txt", "README.md"] {
        let folder = Folder::new().with("1.in", "1 0").with("1.out", "9\nDA").with(stray, "");
        let count = "0 of 1 pairs failed; files in no pair: 1";
        let report = format!("{stray}: belongs to no pair\n{}\n{count}", pairs::UNDERSTOOD);
        assert_eq!(check(&folder), Err(report));
    }
}

#[test]
fn an_empty_or_missing_folder_fails() {
    let folder = Folder::new();
    assert!(check(&folder).unwrap_err().ends_with("0 of 0 pairs failed; files in no pair: 0"));
    fs::remove_dir(&folder.0).unwrap();
    assert!(check(&folder).unwrap_err().contains(&*folder.0.to_string_lossy()));
}

#[test]
fn a_second_answer_file_is_checked_too() {
    let folder = Folder::new().with("1.in", "1 0").with("1.ok", "9\nDA").with("1.out", "9\nNU");
    let report = "1.out: line 2, word 1: expected NU, got DA\n1 of 2 pairs failed";
    assert!(check(&folder).unwrap_err().starts_with(report));
}

#[test]
fn a_warning_passes_and_a_refusal_fails_with_its_message() {
    let folder = Folder::new().with("1.in", "1 0 leftover").with("1.out", "9\nDA");
    assert_eq!(check(&folder), Ok(1));
    let report = check(&folder.with("1.in", "1 x")).unwrap_err();
    assert!(report.starts_with("1.out: no answer to 1.in (exit "), "{report}");
    let message = "farmingsim.in:1: expected harvest 1 of 1 (digits only), found \"x\"\n";
    assert!(report.contains(message), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_differ_only_in_case_stay_apart() {
    let folder = Folder::new().with("a.in", "1 0").with("a.out", "9\nDA").with("A.in", "1 1");
    assert!(check(&folder).unwrap_err().starts_with("A.in: belongs to no pair\n"));
    assert_eq!(check(&folder.with("A.out", "8\nNU")), Ok(2));
}

#[test]
#[cfg(target_os = "linux")]
fn both_routes_must_work() {
    let folder = Folder::new().with("1.in", "7").with("1.out", "7");
    let report = |program: &std::path::Path| samples::check(&folder.0, program, FILES).unwrap_err();
    assert!(report("cat".as_ref()).starts_with("1.out: cannot read farmingsim.out: "));

    // Written by a child: a file that this process has open for writing may refuse to run.
    let tools = Folder::new().with("script", "#!/bin/sh\ncat farmingsim.in >farmingsim.out || :");
    tools.command("install").args(["script", "files-only"]).assert().success();
    let fault = "1.out: line 1, word 1: expected 7, got the end of the output (by stdin only)\n";
    assert!(report(&tools.0.join("files-only")).starts_with(fault));
}

#[test]
fn only_words_and_their_lines_matter() {
    let compare = |answer: &str| compare::as_a_judge(answer.as_bytes(), b"89 9\nDA\n");
    for same in ["89 9\nDA", "89 9 \r\nDA\r\n\r\n", "\u{FEFF}\n 89\t 9\n\n\nDA\n", "89 9\rDA\r"] {
        assert_eq!(compare(same), Ok(()));
    }
    let long = format!("line 1, word 1: expected {}..., got 89", "8".repeat(40));
    for (answer, difference) in [
        ("89 9 DA", "line 1, word 3: expected DA, got the end of the line"),
        ("89\n9\nDA", "line 1, word 2: expected the end of the line, got 9"),
        ("\n89 9\n\nda", "line 4, word 1: expected da, got DA"),
        ("899\nDA", "line 1, word 1: expected 899, got 89"),
        ("89 09\nDA", "line 1, word 2: expected 09, got 9"),
        ("89 9\n", "line 2, word 1: expected the end of the output, got DA"),
        ("89 9\nDA\nDA", "line 3, word 1: expected DA, got the end of the output"),
        ("", "line 1, word 1: expected the end of the output, got 89"),
        (&"8".repeat(50_000), &long),
    ] {
        assert_eq!(compare(answer), Err(difference.into()));
    }
}

#[test]
fn a_failed_assertion_is_short_and_shows_the_input() {
    let input = counted(vec![3; 1_000_000]);
    let wrong: [&(dyn Fn() + panic::RefUnwindSafe); 3] = [
        &|| assert_answer(&input, &input),
        &|| assert_warning(&input, &input, "1: no such warning"),
        &|| assert_error(&input, "1: no such error"),
    ];
    for assertion in wrong {
        let report: String = *panic::catch_unwind(assertion).unwrap_err().downcast().unwrap();
        assert!(report.len() < 2000, "{} bytes", report.len());
        assert!(report.contains("\nthe input starts `1000000\\n3 3 3"), "{report}");
        assert!(report.contains("got `6 6 6") && report.contains("got `farmingsim: warning"));
    }
}

#[test]
fn no_samples_lie_outside_a_problems_folder() {
    let root = checkout::root();
    let mut files = pairs::visible_files(&root.join("tests/samples"), "".as_ref()).unwrap();
    files.retain(|file| !root.join(file.iter().next().unwrap()).join("src/main.rs").is_file());
    assert!(files.is_empty(), "no test would run these files in tests/samples: {files:#?}");
}
