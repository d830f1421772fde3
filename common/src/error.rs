//! What can be wrong with an input, and how to say it.

use std::collections::TryReserveError;
use std::{error, fmt, io, result};

/// A value, or why the input does not give it.
pub type Result<T, E = Error> = result::Result<T, E>;

/// What went wrong while reading an input.
#[derive(Debug)]
pub enum Error {
    /// The input is not what the problem asks for.
    Unexpected {
        /// For example `harvest 4 of 9`.
        expected: String,
        /// What stood there instead, fit to print.
        found: String,
    },
    /// The reader failed.
    Read(io::Error),
    /// The values do not fit in the memory that the judge allows.
    OutOfMemory,
}

/// An error or a warning, with its place in the input.
#[derive(Debug)]
pub struct Finding {
    /// The line of the latest word, or `None` before the first word.
    pub line: Option<usize>,
    /// What is wrong there.
    pub error: Error,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Unexpected { expected, found } => {
                write!(f, "expected {expected}, found {found}")
            }
            Error::Read(cause) => write!(f, "cannot read: {cause}"),
            Error::OutOfMemory => write!(f, "out of memory"),
        }
    }
}

impl error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory
    }
}
