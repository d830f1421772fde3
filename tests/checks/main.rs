//! The checks themselves, on folders made here: that they pass and fail when they should.

mod archives;
mod assertions;
mod benchmark;
mod comparing;
mod pairing;
#[cfg(target_os = "linux")]
mod programs;
#[allow(unused)]
#[path = "../support/mod.rs"]
mod support;

use support::{binary_path, samples, Folder};

const FILES: samples::Files = ("farmingsim.in", "farmingsim.out");
const RULE: &str = "The paths of a pair differ only where the input says in, inp, input or dat \
    and the answer says out, ou, output, ok, ans or sol. X and X.in also pair with X.a.";

/// The sample check's report on farmingsim, with `/` between folders on every platform.
fn check(folder: &Folder) -> Result<String, String> {
    let slashed = |report: String| report.replace(std::path::MAIN_SEPARATOR, "/");
    samples::check(&folder.0, &binary_path(), FILES).map(slashed).map_err(slashed)
}

/// A folder of right pairs. Each has its own answer, so that files cannot pair wrongly and pass.
fn with_pairs(names: &[(&str, &str)]) -> Folder {
    let mut folder = Folder::new();
    for (stored, (input, answer)) in (100..).step_by(3).zip(names) {
        folder = folder.with(input, format!("1 {stored}\n"));
        folder = folder.with(answer, format!("{}\nNU\n", 999 - stored));
    }
    folder
}
