//! What every solution shares: bytes become text (`source`), text becomes words (`words`), words
//! become values (`input`), and `judge` alone touches arguments, files and exit codes.

// This code is also pasted into submissions as a module, under any edition: hence the `self::` and
// `super::` paths, and `std` only through `use`.
mod error;
mod input;
mod judge;
mod source;
mod words;

pub use self::error::{Error, Result};
pub use self::input::{read, Answer, Input};
pub use self::judge::Problem;
