//! What every solution shares: bytes become text (`source`), text becomes words (`words`), words
//! become values (`input`), and `judge` handles arguments, files and exit codes. It asks `redirect`
//! whether a file on stdin beats the input file.

// A submission holds this code as a module, and a judge may compile it in any edition. So paths
// start with `self::` or `super::`, which mean the same there as here.
mod error;
mod input;
mod judge;
mod quote;
#[cfg(any(unix, windows))]
mod redirect;
mod source;
mod words;

pub use self::error::{Error, Result};
pub use self::input::{read, Answer, Input};
pub use self::judge::Problem;
