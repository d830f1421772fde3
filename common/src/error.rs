//! The error type, which also carries warnings.

use std::collections::TryReserveError;
use std::{error, fmt, result};

/// Stands in for the line of the latest word while no word has been read. Lines count from 1.
pub const BEFORE_FIRST_WORD: usize = 0;

/// The line as a user is told it. Before the first word, that is line 1.
pub fn shown_line(line: usize) -> usize {
    line.max(1)
}

/// A value, or why the input does not give it.
pub type Result<T, E = Error> = result::Result<T, E>;

/// Something wrong with an input, shown as `LINE: message`.
#[derive(Debug)]
pub struct Error {
    /// The line that the message is about, or `BEFORE_FIRST_WORD`.
    /// It is `None` until `or_at` fills it in.
    line: Option<usize>,
    message: String,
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

    /// Whether the input ended or failed before any word was read.
    pub(super) fn precedes_first_word(&self) -> bool {
        self.line == Some(BEFORE_FIRST_WORD)
    }

    /// Adds a second finding, with its own line, to the end of the message.
    pub(super) fn append(&mut self, later: &Error) {
        self.message += &format!("; line {later}");
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = shown_line(self.line.unwrap_or(BEFORE_FIRST_WORD));
        write!(f, "{line}: {}", self.message)
    }
}

impl error::Error for Error {}

/// Lets a solver write `try_reserve(..)?`, so that a lack of memory is an error and no abort.
impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::new("out of memory")
    }
}
