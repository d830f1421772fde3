//! Turns words into values. Each call names the value it expects, for the message if it is wrong.

use super::error::shown_line;
use super::quote::describe;
use super::words::{leading_digits, Words, WITHIN_WORD_LIMIT, WORD_LIMIT};
use super::{Error, Result};
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

const COUNT_LIMIT: u64 = 1_000_000;
const WITHIN_COUNT_LIMIT: &str = "within the limit of 1,000,000";
const WITHIN_U64: &str = "(at most 18446744073709551615)";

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
    let mut input = Input { words: Words::new(Box::new(from))?, warning: None, reads_text: false };
    // An error of the solver's own, such as a lack of memory, has no line yet.
    let output = solve(&mut input).map_err(|error| error.or_at(input.words.line()))?;
    // The solver may have thrown this error away.
    input.check_0xa0()?;
    input.check_for_leftover()?;
    Ok(Answer { output, warning: input.warning })
}

/// A stream of values. The `name` of a value is formatted only if a message needs it, so one made
/// with `format_args!` costs next to nothing.
pub struct Input<'a> {
    words: Words<'a>,
    warning: Option<Error>,
    /// Whether the solver has asked for a word, or for a list, that may hold letters.
    reads_text: bool,
}

impl Input<'_> {
    /// The next word, whatever it is made of. It is never empty.
    ///
    /// In a code page, 0xA0 may be a no-break space or a letter. So from this call on, it is an
    /// error if all the text read, earlier values included, holds that byte and is not UTF-8.
    pub fn word(&mut self, name: impl Display) -> Result<&[u8]> {
        self.reads_text = true;
        self.numeral(name)
    }

    /// The next word, for a solver that parses it as a number. A number has no letters, so a lone
    /// 0xA0 is a blank, unless the solver also calls [`word`](Self::word) or `long_word`.
    pub fn numeral(&mut self, name: impl Display) -> Result<&[u8]> {
        self.words.advance(WORD_LIMIT)?;
        self.check_0xa0()?;
        match self.words.current().len() {
            0 => Err(self.unexpected(name)),
            1..=WORD_LIMIT => Ok(self.words.current()),
            _ => Err(self.unexpected(format_args!("{name} {WITHIN_WORD_LIMIT}"))),
        }
    }

    /// The next word, for a string that may pass the limit on a word. It takes the memory it needs,
    /// and treats 0xA0 as [`word`](Self::word) does.
    pub fn long_word(&mut self, name: impl Display) -> Result<&[u8]> {
        self.reads_text = true;
        self.words.advance(usize::MAX)?;
        self.check_0xa0()?;
        match self.words.current() {
            [] => Err(self.unexpected(name)),
            word => Ok(word),
        }
    }

    /// The next word, which must be plain digits.
    pub fn digits(&mut self, name: impl Display) -> Result<&[u8]> {
        let word = self.numeral(&name)?;
        if leading_digits(word) < word.len() {
            return Err(self.unexpected(format_args!("{name} (digits only)")));
        }
        Ok(self.words.current())
    }

    /// The next number. Any above `u64::MAX` is an error.
    pub fn number(&mut self, name: impl Display) -> Result<u64> {
        self.number_up_to(name, u64::MAX, WITHIN_U64)
    }

    /// The next number. Any above `largest` is an error, which says `limit` after the name, as in
    /// `number_up_to("a height", 1000, "(at most 1000)")`.
    pub fn number_up_to(&mut self, name: impl Display, largest: u64, limit: &str) -> Result<u64> {
        let append =
            |number: u64, digit: &u8| number.checked_mul(10)?.checked_add(u64::from(digit - b'0'));
        match self.digits(&name)?.iter().try_fold(0, append) {
            Some(number) if number <= largest => Ok(number),
            _ => Err(self.unexpected(format_args!("{name} {limit}"))),
        }
    }

    /// The next count, with a warning if it is outside the `stated` range.
    pub fn count(&mut self, name: impl Display, stated: RangeInclusive<u64>) -> Result<usize> {
        let count = self.number_up_to(&name, COUNT_LIMIT, WITHIN_COUNT_LIMIT)?;
        if !stated.contains(&count) {
            self.warn(format_args!("{name} ({} to {})", stated.start(), stated.end()));
        }
        Ok(count as usize)
    }

    /// Whether only blanks are left, as in `while !input.at_end()? { ... }`. It waits for the next
    /// word or the end. An input with no words draws a warning, since the file may be misnamed.
    ///
    /// A lone 0xA0 may be a word of one letter, so this fails on that byte in two cases:
    ///
    /// - The solver has called [`word`](Self::word) or `long_word`, whose rule holds here too.
    /// - This is the first call, and only 0xA0 and blanks are left, as in `5 A0` after `number`.
    ///   But once a lone 0xA0 has stood as a blank, as in `5A0` or `A0 5 A0`, it stays a blank.
    pub fn at_end(&mut self) -> Result<bool> {
        // The line would not tell this, because words that were skipped do not move it.
        let is_at_start = self.words.position() == 0;
        // If a lone 0xA0 has already stood as a blank among numbers, a later one is a blank too.
        let may_be_text = !self.words.has_found_word_ahead() && self.words.check_0xa0().is_ok();
        let is_at_end = self.words.at_end()?;
        // A list that looks empty gives the solver no chance to call `word`.
        if is_at_end && may_be_text {
            self.reads_text = true;
        }
        // A blank just passed may have been a word of one letter, which the solver would miss.
        self.check_0xa0()?;
        if is_at_start && is_at_end {
            self.warn("a value");
        }
        Ok(is_at_end)
    }

    /// The line of the latest word, counted from 1.
    pub fn line(&self) -> usize {
        shown_line(self.words.line())
    }

    /// The buffered text after the latest word, for a solver that takes many values at once.
    pub fn unread(&self) -> &[u8] {
        self.words.unread()
    }

    /// Passes over `count` bytes of [`unread`](Self::unread). They must be whole words and hold no
    /// line break, since no lines are counted here. Nor do they count towards the error on 0xA0.
    /// Until the next word is read, there is no latest word for a message to quote.
    pub fn skip(&mut self, count: usize) {
        self.words.skip(count);
    }

    /// Notes that the latest word breaks the statement. Only the first warning is kept.
    /// To warn of a word, call this before [`at_end`](Self::at_end), which moves on from that word.
    pub fn warn(&mut self, expected: impl Display) {
        if self.warning.is_none() {
            self.warning = Some(self.unexpected(expected));
        }
    }

    /// The error for a latest word that is not what was `expected`. If [`at_end`](Self::at_end)
    /// has just found a word, the error gives that word's line and says "found more".
    #[cold]
    pub fn unexpected(&self, expected: impl Display) -> Error {
        let (found, line) = match self.words.line_ahead() {
            Some(line) => ("more".into(), line),
            None => (describe(self.words.current()), self.words.line()),
        };
        Error::new(format!("expected {expected}, found {found}")).or_at(line)
    }

    /// Takes the text that has already arrived for the whole input.
    pub(super) fn stop_waiting(&mut self) {
        self.words.stop();
    }

    /// Only a solver of text can lose a letter to 0xA0.
    fn check_0xa0(&self) -> Result<()> {
        if self.reads_text {
            self.words.check_0xa0()?;
        }
        Ok(())
    }

    /// Warns of a word after the last value, or of a 0xA0 that may be one, even if there is a
    /// warning already.
    fn check_for_leftover(&mut self) -> Result<()> {
        let leftover = match self.words.advance(WORD_LIMIT) {
            // The answer does not depend on a leftover, which is read only to quote it. So if
            // reading failed or met a limit inside that word, the error does not count.
            _ if !self.words.current().is_empty() => self.unexpected("the end of the input"),
            Err(error) => return Err(error),
            // A blank just passed may have been an extra word of one letter.
            Ok(()) => match self.check_0xa0() {
                Err(ambiguity) => ambiguity,
                Ok(()) => return Ok(()),
            },
        };
        match &mut self.warning {
            Some(first) => first.append(&leftover),
            None => self.warning = Some(leftover),
        }
        Ok(())
    }
}
