//! Turns any reader into UTF-8 text of bounded size.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

const INPUT_LIMIT: usize = 64 << 20;
const READ_SIZE: usize = 32 << 10;

/// Ctrl-Z, with which DOS tools end a file.
pub const END_MARK: u8 = 0x1A;

type ByteOrder = fn([u8; 2]) -> u16;

pub struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    utf16: Option<ByteOrder>,
    bytes_read: usize,
    /// A terminal reports its end only once, and would block if asked again.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        Source { reader, utf16: None, bytes_read: 0, ended: false }
    }

    /// Puts the next piece of text in `room` and returns its length, which is 0 at the end.
    /// `room` must hold 1.5 reads, since two bytes of UTF-16 can become three of UTF-8.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        let mut len = self.read_bytes(&mut room[..READ_SIZE])?;
        let may_be_marked = self.bytes_read == len && matches!(room[0], 0xFE | 0xFF);
        if len % 2 == 1 && (may_be_marked || self.utf16.is_some()) {
            len += self.read_bytes(&mut room[len..=len])?;
        }
        match room[..len] {
            [0xFF, 0xFE, ..] if may_be_marked => self.utf16 = Some(u16::from_le_bytes),
            [0xFE, 0xFF, ..] if may_be_marked => self.utf16 = Some(u16::from_be_bytes),
            _ => {}
        }
        if let Some(order) = self.utf16 {
            let text: String = room[..len].chunks(2).map(|unit| decode(unit, order)).collect();
            len = text.len();
            room[..len].copy_from_slice(text.as_bytes());
        }
        Ok(len)
    }

    fn read_bytes(&mut self, room: &mut [u8]) -> Result<usize> {
        // Stop exactly at the limit, so that it refuses only an input that is needed beyond it.
        let wanted = INPUT_LIMIT.saturating_sub(self.bytes_read).clamp(1, room.len());
        let mut len = 0;
        while len == 0 && !self.ended {
            match self.reader.read(&mut room[..wanted]) {
                Ok(0) => self.ended = true,
                Ok(count) => len = count,
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::new(format!("cannot read: {cause}"))),
            }
        }
        self.bytes_read += len;
        if self.bytes_read > INPUT_LIMIT {
            return Err(Error::new("expected an input within the limit of 64 MiB, found more"));
        }
        Ok(len)
    }
}

/// Surrogates are not paired up: no digit or space needs them, so they only appear in messages.
fn decode(unit: &[u8], order: ByteOrder) -> char {
    match *unit {
        [first, second] => char::from_u32(order([first, second]).into()).unwrap_or('\u{FFFD}'),
        [END_MARK] => END_MARK.into(),
        _ => '\u{FFFD}',
    }
}
