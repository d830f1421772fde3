//! The assertions that the other tests rely on.

use crate::support::{assert_answer, assert_error, assert_warning, counted};
use std::panic;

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
