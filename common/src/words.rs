//! Splits text into words inside one buffer, and counts lines.

use super::error::BEFORE_FIRST_WORD;
use super::source::{Source, END_MARK, ROOM};
use super::{Error, Result};
use std::io::Read;
use std::str;

pub const WORD_LIMIT: usize = 50_000;
pub const WITHIN_WORD_LIMIT: &str = "within the limit of 50,000 bytes";

/// This is more than the text needs. The allocator takes a block this large straight from the
/// system, already zeroed, so only the pages that the text reaches cost any time or memory.
const BUFFER_SIZE: usize = 256 << 10;
/// A read lands on an address that is a multiple of this. `Words::move_to_front` says why.
const READ_ALIGNMENT: usize = 64;
// At a refill the buffer holds the gap that aligns the read, a word of `WORD_LIMIT`, a character of
// up to 4 bytes that follows the word, and the room for the read.
const _: () = assert!(READ_ALIGNMENT + WORD_LIMIT + 4 + ROOM <= BUFFER_SIZE);

/// In UTF-8. `Source` has turned the mark of UTF-16 into this too.
const BYTE_ORDER_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];
/// A no-break space is this one byte in Windows' code pages.
const NO_BREAK_SPACE: u8 = 0xA0;
/// In UTF-8, this byte comes before it.
const NO_BREAK_SPACE_LEAD: u8 = 0xC2;
const AMBIGUOUS_0XA0: &str = "0xA0 may be a no-break space or a letter; save the input as UTF-8";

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
    /// How many bytes of text have arrived in all. The byte-order mark is not text.
    arrived: usize,
    /// The `position` at which `at_end` last found a word. Unlike a flag, it needs no clearing at
    /// every word, because reading on leaves it behind.
    word_ahead: Option<usize>,
    line_breaks: usize,
    line: usize,
    /// What the blanks and words so far have shown, for `check_0xa0`. Neither is ever undone.
    first_0xa0_line: Option<usize>,
    is_utf8: bool,
}

impl<'a> Words<'a> {
    /// Starts reading, past the byte-order mark if there is one.
    pub fn new(reader: Box<dyn Read + 'a>) -> Result<Self> {
        let mut words = Words {
            source: Source::new(reader),
            buffer: vec![0; BUFFER_SIZE],
            start: 0,
            len: 0,
            end: 0,
            arrived: 0,
            word_ahead: None,
            line_breaks: 0,
            line: BEFORE_FIRST_WORD,
            first_0xa0_line: None,
            is_utf8: true,
        };
        words.skip_byte_order_mark()?;
        Ok(words)
    }

    /// The current word, which is empty at the end of the input.
    pub fn current(&self) -> &[u8] {
        &self.buffer[self.start..][..self.len]
    }

    /// The text after the current word, as far as it has arrived.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start + self.len..self.end]
    }

    /// How many bytes of text come before `unread`.
    pub fn position(&self) -> usize {
        self.arrived - self.unread().len()
    }

    /// The line of the latest word, or `BEFORE_FIRST_WORD`.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line of the next word, if `at_end` has stopped in front of it.
    pub fn line_ahead(&self) -> Option<usize> {
        (self.word_ahead == Some(self.position())).then_some(self.line_breaks + 1)
    }

    /// Drops the current word and `count` unread bytes.
    pub fn skip(&mut self, count: usize) {
        let skipped = count.min(self.unread().len());
        self.drop_word();
        self.start += skipped;
    }

    /// Moves to the next word. One of more than `limit` bytes is not read to its end.
    pub fn advance(&mut self, limit: usize) -> Result<()> {
        self.drop_word();
        self.skip_blanks()?;
        self.take_word(limit)
    }

    /// Whether no word is left. It drops the current one, or the blanks would pile up behind it.
    pub fn at_end(&mut self) -> Result<bool> {
        self.drop_word();
        self.skip_blanks()?;
        if self.symbol_at(0)? == Symbol::End {
            return Ok(true);
        }
        self.word_ahead = Some(self.position());
        Ok(false)
    }

    /// Whether `at_end` has ever found a word.
    pub fn has_found_word_ahead(&self) -> bool {
        self.word_ahead.is_some()
    }

    /// Fails if the text so far holds 0xA0 and is not UTF-8. That byte is a no-break space in
    /// Windows-1252, but a letter in CP850 and CP866, and a part of one in Shift-JIS and GBK.
    pub fn check_0xa0(&self) -> Result<()> {
        match self.first_0xa0_line {
            Some(line) if !self.is_utf8 => Err(Error::new(AMBIGUOUS_0XA0).or_at(line)),
            _ => Ok(()),
        }
    }

    /// Ends the text with what has arrived.
    pub fn stop(&mut self) {
        self.source.stop();
        // This byte may be half of a no-break space, and must not pass for a leftover word.
        if self.unread().ends_with(&[NO_BREAK_SPACE_LEAD]) {
            self.end -= 1;
        }
    }

    /// Looks at one byte at a time, so that it never waits for a byte that cannot be the mark's.
    fn skip_byte_order_mark(&mut self) -> Result<()> {
        for (offset, &byte) in BYTE_ORDER_MARK.iter().enumerate() {
            if self.peek(offset)? != Some(byte) {
                return Ok(());
            }
        }
        self.skip(BYTE_ORDER_MARK.len());
        self.arrived -= BYTE_ORDER_MARK.len();
        Ok(())
    }

    fn drop_word(&mut self) {
        self.start += self.len;
        self.len = 0;
    }

    /// A CRLF is counted at its CR, because looking ahead for the LF could mean waiting for it.
    fn skip_blanks(&mut self) -> Result<()> {
        let mut after_cr = false;
        while let Symbol::Blank { width } = self.symbol_at(0)? {
            let blank = self.buffer[self.start];
            if blank == b'\r' || (blank == b'\n' && !after_cr) {
                self.line_breaks += 1;
            }
            after_cr = blank == b'\r';
            self.start += width;
        }
        Ok(())
    }

    /// Grows the current word by a run of digits, or else by one character, until it ends.
    fn take_word(&mut self, limit: usize) -> Result<()> {
        while self.len <= limit && self.symbol_at(self.len)? == Symbol::WordByte {
            // Only a word moves the line on, so the end of the input has the last word's line.
            self.line = self.line_breaks + 1;
            self.len += match leading_digits(self.unread()) {
                0 => self.character_width()?,
                digits => digits,
            };
        }
        Ok(())
    }

    /// The width of the next UTF-8 character, or 1 if the next bytes are none. A word takes each
    /// character whole, since many hold the byte 0xA0, which on its own would be a blank.
    fn character_width(&mut self) -> Result<usize> {
        let mut width = 1;
        while let Err(fault) = str::from_utf8(&self.unread()[..width]) {
            // A fault has no length if the bytes are a right start, and only too few.
            let is_invalid = fault.error_len().is_some();
            if is_invalid || self.peek(self.len + width)?.is_none() {
                self.is_utf8 = false;
                return Ok(1);
            }
            // In a code page this may be a no-break space that fits a character only by chance.
            if self.unread()[width] == NO_BREAK_SPACE {
                self.note_0xa0();
            }
            width += 1;
        }
        Ok(width)
    }

    /// What stands at `offset` from the word's start. A no-break space is noted as soon as it is
    /// seen, because one that ends the last value may have been that word's last letter.
    /// This and `peek` run for every blank and word, where a call would cost more than their work.
    #[inline(always)]
    fn symbol_at(&mut self, offset: usize) -> Result<Symbol> {
        Ok(match self.peek(offset)? {
            // The range holds tab, line feed, vertical tab, form feed and carriage return.
            Some(b' ' | b'\t'..=b'\r') => Symbol::Blank { width: 1 },
            Some(NO_BREAK_SPACE) => {
                self.note_0xa0();
                self.is_utf8 = false;
                Symbol::Blank { width: 1 }
            }
            Some(NO_BREAK_SPACE_LEAD) if self.peek(offset + 1)? == Some(NO_BREAK_SPACE) => {
                self.note_0xa0();
                Symbol::Blank { width: 2 }
            }
            // The mark counts only as the very last byte, so that it cannot hide text after it.
            Some(END_MARK) if self.peek(offset + 1)?.is_none() => Symbol::End,
            Some(_) => Symbol::WordByte,
            None => Symbol::End,
        })
    }

    fn note_0xa0(&mut self) {
        self.first_0xa0_line.get_or_insert(self.line_breaks + 1);
    }

    /// The byte at `offset` from the word's start, or `None` past the end of the input.
    /// Its callers need not know that the text arrives in pieces.
    #[inline(always)]
    fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.start + offset >= self.end {
            if self.refill()? == 0 {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    /// Reads more text, and returns how many bytes were added, which is 0 at the end of the input.
    #[cold]
    fn refill(&mut self) -> Result<usize> {
        if self.len <= WORD_LIMIT {
            self.move_to_front();
        } else if self.buffer.len() < self.end + ROOM {
            // To move a long word at every read would take quadratic time, so the buffer grows.
            self.buffer.try_reserve(ROOM)?;
            self.buffer.resize(self.end + ROOM, 0);
        }
        let room = &mut self.buffer[self.end..][..ROOM];
        let line = self.line;
        let added = self.source.read(room).map_err(|error| error.or_at(line))?;
        self.end += added;
        self.arrived += added;
        Ok(added)
    }

    /// Moves the text that is still needed to the front of the buffer.
    ///
    /// A gap before the kept text makes the read land on a multiple of `READ_ALIGNMENT`. On AMD's
    /// Zen 3 the kernel's copy is slow if its destination lies 1 to 31 bytes past the source's
    /// place in its page. That doubles the time to read a file, and it would be the usual case:
    /// the allocator puts the buffer 16 bytes past the start of a page.
    fn move_to_front(&mut self) {
        let kept = self.end - self.start;
        // Before Rust 1.78, `align_offset` may give `usize::MAX`, so the gap is worked out here.
        let address = self.buffer.as_ptr() as usize + kept;
        let gap = (READ_ALIGNMENT - address % READ_ALIGNMENT) % READ_ALIGNMENT;
        self.buffer.copy_within(self.start..self.end, gap);
        self.start = gap;
        self.end = gap + kept;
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
