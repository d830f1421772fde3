//! What the test files share. Nothing here knows a problem, or needs a `SUBJECT`.

#![allow(clippy::incompatible_msrv)]

mod brief;
pub mod checkout;
mod folder;
pub mod forms;
pub mod guard;
pub mod naive;
mod random;
mod run;
pub mod samples;
pub mod single_file;

pub use brief::{excerpt, first_difference, input_start, shared_start};
pub use folder::Folder;
pub use guard::Guarded;
pub use random::Random;
pub use run::*;

/// A count on one line and its values on the next.
#[allow(dead_code)] // `contract` never calls it, and a problem's own tests need not.
pub fn counted(values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    format!("{}\n{}\n", values.len(), values.join(" "))
}

/// How much the binaries read at once, as `common` itself shows.
pub fn read_size() -> usize {
    let first_read = common::read(std::io::repeat(b'1'), |input| Ok(input.unread().len()));
    first_read.unwrap().output
}
