//! Programs that serve one route only, warn on one route only, or never end.

use crate::support::{guard, samples, Folder, Guarded};
use crate::FILES;
use std::time::Duration;

/// The sample check's report on a shell script that should copy its input.
fn report_on(script: &str) -> String {
    // Installed by a child: a file that this process has open for writing may refuse to run.
    let tools = Folder::new().with("script", format!("#!/bin/sh\n{script}"));
    tools.command("install").args(["script", "program"]).outcome().success();
    let tests = Folder::new().with("1.in", "7\n").with("1.out", "7\n");
    let tests = tests.with("2.in", "8\n").with("2.out", "8\n");
    samples::check(&tests.0, &tools.0.join("program"), FILES).unwrap_err()
}

/// Why the guard gives up on a shell script. The input is larger than a pipe holds.
fn guard_error(script: &str, patience: Duration) -> String {
    let folder = Folder::new();
    let output = guard::output(folder.command("sh").args(["-c", script]), &[0; 1 << 20], patience);
    output.map(|output| output.status).unwrap_err().to_string()
}

#[test]
fn both_routes_must_work() {
    assert!(report_on("cat").starts_with("1.out: cannot read farmingsim.out: "));
    let fault = "1.out: line 1, word 1: expected 7, got the end of the output (by stdin only)\n";
    assert!(report_on("cat farmingsim.in >farmingsim.out 2>&- || :").starts_with(fault));
}

#[test]
fn a_warning_on_stdin_alone_is_told_and_stays_on_one_line() {
    let report = report_on("cp farmingsim.in farmingsim.out 2>&- || printf 'one\\ntwo\\n' >&2");
    assert!(report.starts_with("1.in: one\\ntwo\n2.in: one\\ntwo\n1.out: "), "{report}");
}

#[test]
fn a_hang_names_its_pair_and_the_next_pair_is_still_checked() {
    let report = report_on("grep -q 7 farmingsim.in && exec sleep 100; echo 9 >farmingsim.out");
    let expected = "1.out: no answer to 1.in: the run failed (stopped after 10s)\n\
                    2.out: line 1, word 1: expected 8, got 9\n\
                    2 of 2 pairs failed";
    assert_eq!(report, expected);
}

#[test]
fn no_way_of_hanging_gets_past_the_guard() {
    // The first reads nothing, the second closes its pipes, and the third leaves them to a child.
    for script in ["exec sleep 20", "exec sleep 20 <&- >&- 2>&-", "sleep 20 &"] {
        assert_eq!(guard_error(script, Duration::from_millis(100)), "stopped after 100ms");
    }
}

#[test]
fn endless_output_is_cut_off() {
    assert_eq!(guard_error("exec yes", Duration::from_secs(60)), "cut off after 128 MiB of output");
}
