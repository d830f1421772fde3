//! Turns any reader into UTF-8 text of bounded size.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

const INPUT_LIMIT: usize = 64 << 20;
const TOO_LARGE: &str = "expected an input within the limit of 64 MiB, found more";
const READ_SIZE: usize = 32 << 10;
/// Holds a read of UTF-16 beside its UTF-8, which is at most half as long again.
pub const ROOM: usize = 3 * READ_SIZE;

/// Ctrl-Z, with which DOS tools end a file.
pub const END_MARK: u8 = 0x1A;

type ByteOrder = fn([u8; 2]) -> u16;

pub struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    utf16: Option<ByteOrder>,
    /// Kept until the unit's second byte arrives.
    half_unit: Option<u8>,
    bytes_read: usize,
    /// Stops all reading: a terminal would block if asked again after its end.
    pub ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        Source { reader, utf16: None, half_unit: None, bytes_read: 0, ended: false }
    }

    /// Puts the next text in `room`, of `ROOM` bytes, and returns its length: 0 at the end.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        let is_first = self.bytes_read == 0;
        room[0] = self.half_unit.unwrap_or(0);
        let mut len = usize::from(self.half_unit.take().is_some() && !self.ended);
        // One byte is too little to tell a byte-order mark, or to decode.
        while !self.ended && (len == 0 || len == 1 && (is_first || self.utf16.is_some())) {
            len += self.read_bytes(&mut room[len..READ_SIZE])?;
        }
        match room[..len] {
            [0xFF, 0xFE, ..] if is_first => self.utf16 = Some(u16::from_le_bytes),
            [0xFE, 0xFF, ..] if is_first => self.utf16 = Some(u16::from_be_bytes),
            _ => {}
        }
        if let Some(order) = self.utf16 {
            if len % 2 == 1 && !self.ended {
                (self.half_unit, len) = (Some(room[len - 1]), len - 1);
            }
            let (text, units) = room.split_at_mut(ROOM - READ_SIZE);
            units[..len].copy_from_slice(&text[..len]);
            let characters = units[..len].chunks(2).map(|unit| decode(unit, order));
            len = characters.fold(0, |end, next| end + next.encode_utf8(&mut text[end..]).len());
        }
        Ok(len)
    }

    /// An interrupted read gives 0 bytes, but is not the end.
    fn read_bytes(&mut self, room: &mut [u8]) -> Result<usize> {
        // Stop exactly at the limit, so that it refuses only an input that is needed beyond it.
        let wanted = INPUT_LIMIT.saturating_sub(self.bytes_read).clamp(1, room.len());
        let len = match self.reader.read(&mut room[..wanted]) {
            Ok(len) => len,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Ok(0),
            Err(cause) => return Err(Error::new(format!("cannot read: {cause}"))),
        };
        self.ended = len == 0;
        self.bytes_read += len;
        if self.bytes_read > INPUT_LIMIT {
            return Err(Error::new(TOO_LARGE));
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
