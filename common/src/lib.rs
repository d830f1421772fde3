//! What every solution shares: bytes become text (`source`), text becomes words (`words`), words
//! become values (`input`), and `judge` alone touches arguments, files and exit codes.

// Submissions hold this code as a module, in any edition: hence `self::` and `super::`.
mod error;
mod input;
mod judge;
mod source;
mod words;

pub use self::error::{Error, Result};
pub use self::input::{read, Answer, Input};
pub use self::judge::Problem;
