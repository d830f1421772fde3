//! Turns any reader into UTF-8 text of bounded size.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

const INPUT_LIMIT: usize = 64 << 20;
const READ_SIZE: usize = 32 << 10;

/// The room that `Source::read` needs: two bytes of UTF-16 can become three of UTF-8.
pub const TEXT_ROOM: usize = READ_SIZE / 2 * 3;

/// Ctrl-Z, with which DOS tools end a file.
pub const END_MARK: u8 = 0x1A;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Source<'a> {
    reader: &'a mut dyn Read,
    /// Unknown until the first bytes arrive.
    encoding: Option<Encoding>,
    bytes_read: usize,
    /// A terminal reports its end only once, and would block if asked again.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Source { reader, encoding: None, bytes_read: 0, ended: false }
    }

    /// Puts the next piece of text in `room` and returns its length, which is 0 at the end.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        let mut len = self.read_bytes(&mut room[..READ_SIZE])?;
        // Neither byte that can open a UTF-16 mark ever occurs in UTF-8.
        if self.encoding.is_none() && room[..len].first() < Some(&0xFE) {
            self.encoding = Some(Encoding::Utf8);
        }
        if let Some(Encoding::Utf8) = self.encoding {
            return Ok(len);
        }
        if len % 2 == 1 {
            len += self.read_bytes(&mut room[len..=len])?;
        }
        let marked = match room[..len] {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        if let Encoding::Utf16(unit) = *self.encoding.get_or_insert(marked) {
            let text: String = room[..len].chunks(2).map(|bytes| decode(bytes, unit)).collect();
            len = text.len();
            room[..len].copy_from_slice(text.as_bytes());
        }
        Ok(len)
    }

    fn read_bytes(&mut self, room: &mut [u8]) -> Result<usize> {
        // Stop exactly at the limit, so that it refuses only an input that is needed beyond it.
        let wanted = (INPUT_LIMIT.saturating_sub(self.bytes_read)).clamp(1, room.len());
        let mut len = 0;
        while len == 0 && !self.ended {
            match self.reader.read(&mut room[..wanted]) {
                Ok(0) => self.ended = true,
                Ok(count) => len = count,
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read(cause)),
            }
        }
        self.bytes_read += len;
        if self.bytes_read > INPUT_LIMIT {
            let expected = "an input within the limit of 64 MiB".into();
            return Err(Error::Unexpected { expected, found: "more".into() });
        }
        Ok(len)
    }
}

/// Surrogates are not paired up: no digit or space needs them, so they only appear in messages.
fn decode(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> char {
    let character = match *bytes {
        [first, second] => char::from_u32(unit([first, second]).into()),
        [END_MARK] => Some(END_MARK.into()),
        _ => None,
    };
    character.unwrap_or(char::REPLACEMENT_CHARACTER)
}
