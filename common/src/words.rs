//! Splits text into words inside one fixed buffer, and counts lines.

use super::source::{Source, END_MARK, ROOM};
use super::Result;
use std::{io::Read, str};

pub const WORD_LIMIT: usize = 50_000;
pub const WITHIN_WORD_LIMIT: &str = "within the limit of 50,000 bytes";

/// A block this large comes zeroed from the system, so only the pages that text reaches cost.
const BUFFER_SIZE: usize = 256 << 10;
// The longest word, a character that follows it, and the next read.
const _: () = assert!(WORD_LIMIT + 4 + ROOM <= BUFFER_SIZE);

#[derive(PartialEq)]
enum Symbol {
    WordByte,
    Blank { width: usize },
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
    /// The line of the latest word, or 0 before the first.
    pub line: usize,
}

impl<'a> Words<'a> {
    /// Starts reading, past the byte-order mark if there is one.
    pub fn new(reader: Box<dyn Read + 'a>) -> Result<Self> {
        let (source, buffer) = (Source::new(reader), vec![0; BUFFER_SIZE]);
        let mut new = Self { source, buffer, start: 0, len: 0, end: 0, line_breaks: 0, line: 0 };
        if new.peek(0)? == Some(0xEF) && new.peek(1)? == Some(0xBB) && new.peek(2)? == Some(0xBF) {
            new.skip(3);
        }
        Ok(new)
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
        self.start += self.len + count.min(self.unread().len());
        self.len = 0;
    }

    /// Moves to the next word. One that is past `WORD_LIMIT` is not read to its end.
    pub fn advance(&mut self) -> Result<()> {
        self.skip(0);
        let mut previous = 0;
        while let Symbol::Blank { width } = self.symbol_at(0)? {
            // Looking ahead for the LF of a CRLF could mean waiting.
            let blank = self.buffer[self.start];
            self.line_breaks += usize::from(blank == b'\r' || blank == b'\n' && previous != b'\r');
            (previous, self.start) = (blank, self.start + width);
        }
        while self.len <= WORD_LIMIT && self.symbol_at(self.len)? == Symbol::WordByte {
            self.line = self.line_breaks + 1;
            self.len += match leading_digits(self.unread()) {
                0 => self.character_width()?,
                digits => digits,
            };
        }
        Ok(())
    }

    /// Ends the text with what has arrived, less a last byte that may be half a no-break space.
    pub fn stop(&mut self) {
        self.source.ended = true;
        self.end -= usize::from(self.unread().ends_with(&[0xC2]));
    }

    /// The width of the next UTF-8 character, or else 1. A 0xA0 inside a character is no blank.
    fn character_width(&mut self) -> Result<usize> {
        let mut width = 1;
        while let Err(fault) = str::from_utf8(&self.unread()[..width]) {
            if fault.error_len().is_some() || self.peek(self.len + width)?.is_none() {
                return Ok(1);
            }
            width += 1;
        }
        Ok(width)
    }

    #[inline(always)]
    fn symbol_at(&mut self, offset: usize) -> Result<Symbol> {
        Ok(match self.peek(offset)? {
            // Tab, LF, VT, FF and CR. A no-break space is A0 in code pages, and C2 A0 in UTF-8.
            Some(b' ' | b'\t'..=b'\r' | 0xA0) => Symbol::Blank { width: 1 },
            Some(0xC2) if self.peek(offset + 1)? == Some(0xA0) => Symbol::Blank { width: 2 },
            Some(END_MARK) if self.peek(offset + 1)?.is_none() => Symbol::End,
            Some(_) => Symbol::WordByte,
            None => Symbol::End,
        })
    }

    /// The byte at `offset` from the word's start. Only this knows that text arrives in pieces.
    #[inline(always)]
    fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.start + offset >= self.end {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            match self.source.read(&mut self.buffer[self.end..]).map_err(|e| e.or_at(self.line))? {
                0 => return Ok(None),
                added => self.end += added,
            }
        }
        Ok(Some(self.buffer[self.start + offset]))
    }
}

/// How many digits `text` starts with, found eight bytes at a time.
pub fn leading_digits(text: &[u8]) -> usize {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let mut count = 0;
    while let Some(&[a, b, c, d, e, f, g, h]) = text.get(count..count + 8) {
        let values = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ (EACH_BYTE * b'0' as u64);
        // A digit's value stays below 16, even with 6 added. No other byte's does.
        let others = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count + text[count..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}
