//! The assertions that the other tests rely on.

use crate::support::{assert_answer, assert_error, assert_warning, counted, single_file};
use std::panic;

#[test]
fn a_failed_assertion_is_short_and_shows_the_input_the_output_and_stderr() {
    let input = counted(vec![3; 1_000_000]);
    // A report quotes this too, so it must not look like the input.
    let expected = "7 ".repeat(1_000_000);
    let wrong: [&(dyn Fn() + panic::RefUnwindSafe); 3] = [
        &|| assert_answer(&input, &expected),
        &|| assert_warning(&input, &expected, "1: no such warning"),
        &|| assert_error(&input, "1: no such error"),
    ];
    for assertion in wrong {
        let report: String = *panic::catch_unwind(assertion).unwrap_err().downcast().unwrap();
        // The input and both outputs have 2 MB each.
        assert!(report.len() < 6000, "{} bytes", report.len());
        assert!(report.contains("1000000\\n3 3 3"), "no input in {report}");
        assert!(report.contains("got `6 6 6"), "no output in {report}");
        assert!(report.contains("farmingsim: warning"), "no stderr in {report}");
    }
}

#[test]
fn the_right_output_does_not_excuse_a_wrong_message() {
    let wrong: [fn(); 3] = [
        || assert_answer("1 3 leftover", "6\nDA\n"),
        || assert_warning("1 3", "6\nDA\n", "1: no such warning"),
        || assert_error("1 x", "1: no such error"),
    ];
    for (index, assertion) in wrong.into_iter().enumerate() {
        assert!(panic::catch_unwind(assertion).is_err(), "assertion {index} passed");
    }
}

#[test]
fn the_first_line_that_is_not_ascii_is_quoted() {
    single_file::assert_ascii("fn main() {}\n");
    let failure = panic::catch_unwind(|| single_file::assert_ascii("// a\n// și\n// ță\n"));
    let report: String = *failure.unwrap_err().downcast().unwrap();
    assert_eq!(report, "the single file is not ASCII, first on line 2: \"// și\"");
}
