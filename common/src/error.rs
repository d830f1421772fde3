//! The error type, which also carries warnings.

use std::collections::TryReserveError;
use std::{error, fmt, result};

/// A value, or why the input does not give it.
pub type Result<T, E = Error> = result::Result<T, E>;

/// Something wrong with an input, shown as `LINE: message`.
#[derive(Debug)]
pub struct Error {
    /// The latest word's line, or 0 before the first word. `None` until it is known.
    pub(super) line: Option<usize>,
    pub(super) message: String,
}

impl Error {
    /// An error from code that does not know the line.
    pub(super) fn new(message: impl Into<String>) -> Self {
        Error { line: None, message: message.into() }
    }

    /// Fills in the line, unless the error has its own.
    pub(super) fn or_at(self, line: usize) -> Self {
        Error { line: self.line.or(Some(line)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.line.unwrap_or(0).max(1), self.message)
    }
}

impl error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::new("out of memory")
    }
}
