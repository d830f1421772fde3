//! Which files pair, which are half a test, and which are only listed.

use crate::support::forms;
use crate::{check, with_pairs, RULE};

const ANSWERED: &str = "half a test, because farmingsim answers it as a valid input";
const CURES: &str =
    "Give each such file its other half, hide it by putting a dot before its name, or remove it.";

/// The report on one right pair and a file that is not checked.
fn pass_beside(other: &str) -> Result<String, String> {
    Ok(format!("{other}: not checked\n1 pair passed; not checked (1): {other}"))
}

#[test]
fn every_form_of_name_pairs_alone_and_among_the_others() {
    let names = [
        ("1.in", "1.out"),
        ("15.in", "15.ok"),
        ("day 1/big test.v2.in", "day 1/big test.v2.ans"),
        ("GRADER.IN", "grader.Ok"),
        ("ТЕСТ.in", "тест.out"),
        ("COMP.IN3", "comp.ou3"),
        ("001.dat", "001.ans"),
        ("2.in", "2.sol"),
        ("task.inp", "task.output"),
        ("x.in.1", "x.out.1"),
        ("in/1.txt", "out/1.txt"),
        ("in7.txt", "ans7.txt"),
        ("input/1.in", "output/1.out"),
        ("3.in", "3.a"),
        ("4.in", "4.in.a"),
        ("01", "01.a"),
        ("a/a.in", "a/a.out"),
        ("sol.in", "sol.out"),
        ("input.6", "OUTPUT.6"),
        ("input/input7.txt", "output/output7.txt"),
        ("input/8", "output/8"),
        ("inputs/my_input_1.txt", "outputs/my_output_1.txt"),
        ("input and output/input9", "input and output/output9"),
        ("input10.dat", "output10.dat"),
        ("input/11.in", "output/11.in"),
        ("in_1.txt", "out_1.txt"),
        ("12-in.txt", "12-ans.txt"),
        ("in/time-out.txt", "out/time-out.txt"),
    ];
    for pair in names {
        assert_eq!(check(&with_pairs(&[pair])), Ok("1 pair passed".into()), "{pair:?}");
    }
    assert_eq!(check(&with_pairs(&names)), Ok("28 pairs passed".into()));
}

#[test]
fn names_that_only_look_alike_do_not_pair() {
    for pair in [
        ("t1a.in", "t1i.in"),
        ("in.in", "sol.in"),
        ("sol.in", "in.out"),
        ("1.ok", "1.out"),
        ("comp.in3", "comp.ou4"),
        ("main.txt", "maout.txt"),
        ("1.in.txt", "1.a.txt"),
        ("1/in", "1/a"),
        ("1_in", "1_a"),
        ("in_1.txt", "out-1.txt"),
        ("one/1.in", "two/1.out"),
    ] {
        let report = check(&with_pairs(&[pair])).unwrap_err();
        assert!(report.contains(&format!("{RULE}\nno pair found; ")), "{report}");
        assert!(report.contains(pair.0) && report.contains(pair.1), "{report}");
    }
}

#[test]
fn a_file_keeps_to_its_likeliest_partner() {
    for names in [
        [("01", "01.a"), ("01.in", "01.out")],
        [("1.dat", "1.dat.a"), ("1.in", "1.out")],
        [("in/1.in", "in/1.out"), ("out/1.in", "out/1.out")],
        [("in_in.txt", "in_out.txt"), ("sol_in.txt", "sol_out.txt")],
        [("input.in", "input.out"), ("output.in", "output.out")],
        #[cfg(target_os = "linux")]
        [("a.in", "a.out"), ("A.in", "A.out")],
    ] {
        assert_eq!(check(&with_pairs(&names)), Ok("2 pairs passed".into()), "{names:?}");
    }
}

#[test]
fn a_second_answer_or_input_is_checked_too() {
    for (file, text, fault) in [
        ("1.sol", "899\nDA", "1.sol: line 2, word 1: expected DA, got NU"),
        ("1.inp", "1 5", "1.out: line 1, word 1: expected 899, got 4"),
    ] {
        let folder = with_pairs(&[("1.in", "1.out")]).with(file, text);
        assert_eq!(check(&folder), Err(format!("{fault}\n1 of 2 pairs failed")));
    }
}

#[test]
fn half_a_test_fails_by_name() {
    let pairs = [("1.in", "1.out"), ("in/1.txt", "out/1.txt"), ("x.in.1", "x.out.1"), ("9", "9.a")];
    let assert_half = |half: &str, reason: String| {
        let summary = format!("4 pairs passed; half a test (1): {half}");
        let report = format!("{half}: half a test, because {reason}\n{CURES}\n{RULE}\n{summary}");
        assert_eq!(check(&with_pairs(&pairs).with(half, "")), Err(report));
    };
    for ending in ["in", "INP", "dat", "out", "ok", "sol", "a", "ou3"] {
        assert_half(&format!("b.{ending}"), format!("its ending .{ending} is that of a test file"));
    }
    for (half, paired) in
        [("in/2.txt", "in/1.txt"), ("out/10.txt", "out/1.txt"), ("X.IN.2", "x.in.1"), ("10", "9")]
    {
        assert_half(half, format!("it is in a numbered series with {paired}"));
    }
}

#[test]
fn an_input_under_any_name_is_half_a_test() {
    for (input, answer) in [
        ("input1.txt", "answer1.txt"),
        ("I.1", "O.1"),
        ("вход/тест", "ответ/тест"),
        ("-h", "expected"),
        ("tests.txt", "answers.txt"),
    ] {
        let folder = with_pairs(&[("1.in", "1.out")]).with(input, "1\n5\n").with(answer, "wrong");
        let summary = format!("1 pair passed; half a test (1): {input}; not checked (1): {answer}");
        let lines = format!("{answer}: not checked\n{input}: {ANSWERED}\n{CURES}\n{RULE}");
        assert_eq!(check(&folder), Err(format!("{lines}\n{summary}")));
    }
}

#[test]
fn an_input_in_any_form_is_half_a_test() {
    for form in forms::all("2\n5 6\n") {
        let folder = with_pairs(&[("input1a.txt", "output1a.txt")]).with("input1b.txt", form);
        assert!(check(&folder).unwrap_err().starts_with(&format!("input1b.txt: {ANSWERED}\n")));
    }
}

#[test]
fn a_file_that_is_refused_warned_of_or_hidden_is_no_input() {
    for (other, text) in [
        ("grader.properties", "time=0.1\nmemory=64\n"),
        ("checker.cpp", "int main() {}\n"),
        ("scores", "1 50\n2 50\n"),
        (".1.txt.swp", "1 5\n"),
    ] {
        assert_eq!(check(&with_pairs(&[("1.in", "1.out")]).with(other, text)), pass_beside(other));
    }
}

#[test]
fn a_list_of_scores_that_is_a_valid_input_passes_only_beside_its_pairs() {
    let one_pair = || with_pairs(&[("1.in", "1.ok")]);
    assert_eq!(check(&one_pair().with("tests.txt", "1 100\n")), pass_beside("tests.txt"));
    for (half, text) in [("other.txt", "1 100"), ("b/tests.txt", "1 100"), ("tests.txt", "2 5 6")] {
        let report = check(&one_pair().with(half, text)).unwrap_err();
        assert!(report.starts_with(&format!("{half}: {ANSWERED}\n")), "{report}");
    }
}

#[test]
fn any_other_file_is_listed_as_not_checked() {
    let pair = [("1.in", "1.out")];
    for other in ["tests.txt", "grader.properties", "sol.cpp", "sol", "input.txt", "in/a", "._1.in"]
    {
        assert_eq!(check(&with_pairs(&pair).with(other, "")), pass_beside(other));
    }
    let hidden = with_pairs(&pair).with(".git/2.in", "").with(".git/HEAD", "");
    assert_eq!(check(&hidden), pass_beside(".git"));
}

#[test]
fn a_whole_polygon_package_is_told_what_to_copy() {
    let package = with_pairs(&[("tests/01", "tests/01.a")])
        .with("statement-sections/english/input.tex", "The first line holds $n$.")
        .with("statement-sections/english/output.tex", "Print the harvests.");
    let report = check(&package).unwrap_err();
    assert!(report.ends_with("copy only its `tests` folder.\n1 of 2 pairs failed"), "{report}");
}
