//! What the problems' test files share.

mod folder;
pub mod forms;
mod model;
mod naive;
mod random;
mod run;

pub use folder::Folder;
pub use model::{assert_agrees, Model, Outcome};
pub use random::Random;
pub use run::*;

/// What the contract tests need to know. Each test file defines one, as `SUBJECT`.
pub struct Subject {
    /// The file pairs, first choice first.
    pub files: &'static [(&'static str, &'static str)],
    /// A valid input of two lines, with at least three words.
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

/// A count on one line and its values on the next.
pub fn counted(values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    format!("{}\n{}\n", values.len(), values.join(" "))
}
