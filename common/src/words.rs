//! Splits text into words inside one fixed buffer, and counts lines.

use super::source::{Source, END_MARK, TEXT_ROOM};
use super::Result;
use std::io::Read;

pub const WORD_LIMIT: usize = 50_000;

/// The longest word, one byte of look-ahead, and the next piece of text.
const BUFFER_SIZE: usize = WORD_LIMIT + 1 + TEXT_ROOM;

#[derive(PartialEq)]
enum Symbol {
    WordByte,
    Space { width: usize },
    LineBreak,
    End,
}

pub struct Words<'a> {
    source: Source<'a>,
    /// The current word is `buffer[start..][..len]`, and unread text follows it up to `end`.
    buffer: Vec<u8>,
    start: usize,
    len: usize,
    end: usize,
    line_breaks: usize,
    /// The line of the latest word.
    pub line: Option<usize>,
}

impl<'a> Words<'a> {
    /// Starts reading, past the byte-order mark if there is one.
    pub fn new(reader: &'a mut dyn Read) -> Result<Self> {
        let (source, buffer) = (Source::new(reader), Vec::with_capacity(BUFFER_SIZE));
        let mut words =
            Words { source, buffer, start: 0, len: 0, end: 0, line_breaks: 0, line: None };
        if words.peek(0)? == Some(0xEF)
            && (words.peek(1)?, words.peek(2)?) == (Some(0xBB), Some(0xBF))
        {
            words.skip(3);
        }
        Ok(words)
    }

    /// The current word, which is empty at the end of the input.
    pub fn current(&self) -> &[u8] {
        &self.buffer[self.start..][..self.len]
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start + self.len..self.end]
    }

    /// Drops the current word and `count` unread bytes.
    pub fn skip(&mut self, count: usize) {
        self.start = self.end.min(self.start + self.len + count);
        self.len = 0;
    }

    /// Moves to the next word. One that is past `WORD_LIMIT` is not read to its end.
    pub fn advance(&mut self) -> Result<()> {
        self.skip(0);
        loop {
            match self.symbol_at(0)? {
                Symbol::WordByte => break,
                Symbol::Space { width } => self.start += width,
                Symbol::LineBreak => {
                    self.start += 1;
                    self.line_breaks += 1;
                }
                Symbol::End => return Ok(()),
            }
        }
        self.line = Some(self.line_breaks + 1);
        loop {
            self.len += 1;
            self.len += leading_digits(self.unread());
            if self.len > WORD_LIMIT || self.symbol_at(self.len)? != Symbol::WordByte {
                return Ok(());
            }
        }
    }

    fn symbol_at(&mut self, offset: usize) -> Result<Symbol> {
        Ok(match self.peek(offset)? {
            Some(b' ' | b'\t') => Symbol::Space { width: 1 },
            Some(b'\r') if self.peek(offset + 1)? == Some(b'\n') => Symbol::Space { width: 1 },
            Some(b'\r' | b'\n') => Symbol::LineBreak,
            // U+00A0, the no-break space.
            Some(0xC2) if self.peek(offset + 1)? == Some(0xA0) => Symbol::Space { width: 2 },
            Some(END_MARK) if self.peek(offset + 1)?.is_none() => Symbol::End,
            Some(_) => Symbol::WordByte,
            None => Symbol::End,
        })
    }

    /// The byte at `offset` from the word's start. Only this knows that text arrives in pieces.
    fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.start + offset >= self.end {
            if self.refill()? == 0 {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    #[cold]
    fn refill(&mut self) -> Result<usize> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        self.buffer.resize(self.end + TEXT_ROOM, 0);
        let added = self.source.read(&mut self.buffer[self.end..])?;
        self.end += added;
        Ok(added)
    }
}

pub fn leading_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
