//! Turns words into values. Each call names the value it expects, for the message if it is wrong.

use super::words::{leading_digits, Words, WITHIN_WORD_LIMIT, WORD_LIMIT};
use super::{Error, Result};
use std::fmt::Display;
use std::{io::Read, ops::RangeInclusive, str};

const COUNT_LIMIT: u64 = 1_000_000;
const WITHIN_COUNT_LIMIT: &str = "within the limit of 1,000,000";
const QUOTED_CHARS: usize = 24;

/// What a solver made of an input.
#[derive(Debug)]
pub struct Answer<T> {
    /// The solver's result.
    pub output: T,
    /// The first breach of the statement, and any leftover after it.
    pub warning: Option<Error>,
}

/// Runs `solve` on the text `from` a reader, and checks that it leaves nothing over.
pub fn read<T>(from: impl Read, solve: impl FnOnce(&mut Input) -> Result<T>) -> Result<Answer<T>> {
    let mut input = Input { words: Words::new(Box::new(from))?, warning: None };
    match solve(&mut input).and_then(|output| input.finish().map(|()| output)) {
        Ok(output) => Ok(Answer { output, warning: input.warning }),
        Err(error) => Err(error.or_at(input.words.line)),
    }
}

/// A stream of values. Their names are formatted only for a message.
pub struct Input<'a> {
    words: Words<'a>,
    warning: Option<Error>,
}

impl Input<'_> {
    /// The next word, whatever it is made of. It is never empty.
    pub fn word(&mut self, name: impl Display) -> Result<&[u8]> {
        self.words.advance()?;
        match self.words.current().len() {
            0 => Err(self.unexpected(name)),
            1..=WORD_LIMIT => Ok(self.words.current()),
            _ => Err(self.unexpected(format_args!("{name} {WITHIN_WORD_LIMIT}"))),
        }
    }

    /// The next word, which must be plain digits.
    pub fn digits(&mut self, name: impl Display) -> Result<&[u8]> {
        let word = self.word(&name)?;
        if leading_digits(word) < word.len() {
            return Err(self.unexpected(format_args!("{name} (digits only)")));
        }
        Ok(self.words.current())
    }

    /// The next number. One too large for the type gives `u64::MAX`, so check an upper bound.
    pub fn number(&mut self, name: impl Display) -> Result<u64> {
        let digits = self.digits(name)?.iter().map(|digit| u64::from(digit - b'0'));
        Ok(digits.fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit)))
    }

    /// The next count, with a warning if it is outside the `stated` range.
    pub fn count(&mut self, name: impl Display, stated: RangeInclusive<u64>) -> Result<usize> {
        let count = self.number(&name)?;
        if count > COUNT_LIMIT {
            return Err(self.unexpected(format_args!("{name} {WITHIN_COUNT_LIMIT}")));
        }
        if !stated.contains(&count) {
            self.warn(format_args!("{name} ({} to {})", stated.start(), stated.end()));
        }
        Ok(count as usize)
    }

    /// The line of the latest word, counted from 1.
    pub fn line(&self) -> usize {
        self.words.line.max(1)
    }

    /// The buffered text after the latest word, for a solver that takes many values at once.
    pub fn unread(&self) -> &[u8] {
        self.words.unread()
    }

    /// Passes over `count` bytes of [`unread`](Self::unread): whole words, with no line break.
    /// There is no latest word to quote afterwards, until the next is read.
    pub fn skip(&mut self, count: usize) {
        self.words.skip(count);
    }

    /// Notes that the latest word breaks the statement. Only the first warning is kept.
    pub fn warn(&mut self, expected: impl Display) {
        if self.warning.is_none() {
            self.warning = Some(self.unexpected(expected));
        }
    }

    /// The error for a latest word that is not what was `expected`.
    #[cold]
    pub fn unexpected(&self, expected: impl Display) -> Error {
        let word = self.words.current();
        let is_utf16 = word.contains(&0) && word.windows(2).all(|w| (w[0] == 0) != (w[1] == 0));
        let cause = if is_utf16 { " (is this UTF-16 without a byte-order mark?)" } else { "" };
        let message = format!("expected {expected}, found {}{cause}", quote(word));
        Error::new(message).or_at(self.words.line)
    }

    pub(super) fn stop_waiting(&mut self) {
        self.words.stop();
    }

    fn finish(&mut self) -> Result<()> {
        let advanced = self.words.advance();
        if self.words.current().is_empty() {
            return advanced;
        }
        // A leftover is read only to quote it, so a limit met inside it does not count.
        let leftover = self.unexpected("the end of the input");
        match &mut self.warning {
            Some(first) => first.message += &format!("; line {leftover}"),
            None => self.warning = Some(leftover),
        }
        Ok(())
    }
}

/// The start of `word`, escaped. A byte that is not UTF-8 shows as its value.
fn quote(mut word: &[u8]) -> String {
    let mut text = String::new();
    for _ in 0..QUOTED_CHARS {
        let character = (1..=4).find_map(|width| str::from_utf8(word.get(..width)?).ok());
        let (first, rest) = word.split_at(character.map_or(word.len().min(1), str::len));
        text += &character.map_or(first.escape_ascii().to_string(), |c| c.escape_debug().collect());
        word = rest;
    }
    if text.is_empty() {
        return "the end of the input".into();
    }
    format!("\"{}\"{}", text.replace("\\'", "'"), if word.is_empty() { "" } else { "..." })
}
