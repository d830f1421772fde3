//! What every binary promises. Each problem's test file includes all of this.

mod damage;
mod layout;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub mod memory;
mod messages;
mod model;
mod pipes;
#[cfg(target_os = "linux")]
mod redirects;
mod routes;
mod single_file;

pub use model::{assert_agrees, Model, Outcome};

use crate::support::{samples, Random};
use crate::SUBJECT;

const COUNT: &str = SUBJECT.count_name;
const INPUT_FILE: &str = SUBJECT.files[0].0;
const OUTPUT_FILE: &str = SUBJECT.files[0].1;

/// What the contract tests need to know. Each test file defines one, as `SUBJECT`.
pub struct Subject {
    /// The file pairs, first choice first.
    pub files: &'static [samples::Files],
    /// A valid input of two lines, with at least three words. A 1 added to the last word
    /// must change the output.
    pub input: &'static str,
    /// The answer to `input`.
    pub output: &'static str,
    /// What messages call the input's first number.
    pub count_name: &'static str,
    /// A slow solution that shares no idea with the real one. `None` is an error.
    pub reference: fn(&mut Model) -> Option<String>,
    /// A valid input that `reference` can solve quickly, also after damage.
    pub random_input: fn(&mut Random) -> String,
}

#[test]
fn samples() {
    samples::assert_solved(SUBJECT.files[0]);
}
