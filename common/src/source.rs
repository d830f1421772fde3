//! Turns any reader into UTF-8 text of bounded size.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

const INPUT_LIMIT: usize = 64 << 20;
const TOO_LARGE: &str = "expected an input within the limit of 64 MiB, found more";
const READ_SIZE: usize = 32 << 10;
/// The room that `Source::read` needs. It holds one read of UTF-16 beside the same text as UTF-8,
/// which is at most half as long again.
pub const ROOM: usize = 3 * READ_SIZE;

/// Ctrl-Z, with which DOS tools end a file.
pub const END_MARK: u8 = 0x1A;

/// Makes one UTF-16 unit of two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

#[derive(Clone, Copy)]
enum Encoding {
    /// Nothing has been read yet.
    Unknown,
    /// UTF-8, or a code page that agrees with it on digits and blanks. It is passed on as it is.
    Utf8,
    Utf16(ByteOrder),
}

impl Encoding {
    /// Tells the encoding from an input's first bytes, by their byte-order mark.
    fn detect(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }
}

pub struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    encoding: Encoding,
    /// The first byte of a UTF-16 unit, or of what may be a byte-order mark. It is held back until
    /// the second byte arrives.
    half_unit: Option<u8>,
    bytes_read: usize,
    /// Once this is set the reader is left alone: a terminal would block if asked after its end.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        Source { reader, encoding: Encoding::Unknown, half_unit: None, bytes_read: 0, ended: false }
    }

    /// Ends the text here, without asking the reader whether there is more.
    pub fn stop(&mut self) {
        self.ended = true;
    }

    /// Puts the next text at the start of `room`, and returns its length, which is 0 at the end.
    /// `room` must have at least `ROOM` bytes.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        let filled = self.fill(room)?;
        if let Encoding::Unknown = self.encoding {
            self.encoding = Encoding::detect(&room[..filled]);
        }
        match self.encoding {
            Encoding::Utf16(order) => {
                let whole_units = self.hold_back_half_unit(&room[..filled]);
                Ok(decode_in_place(room, whole_units, order))
            }
            _ => Ok(filled),
        }
    }

    /// Puts the next bytes at the start of `room`, and returns how many there are. It waits for a
    /// second byte wherever one alone is too little to tell the encoding, or to decode.
    fn fill(&mut self, room: &mut [u8]) -> Result<usize> {
        while !self.ended {
            let filled = self.read_after_half_unit(&mut room[..READ_SIZE])?;
            let one_is_enough = self.ended || matches!(self.encoding, Encoding::Utf8);
            if filled != 1 || one_is_enough {
                return Ok(filled);
            }
            self.half_unit = Some(room[0]);
        }
        Ok(0)
    }

    /// Reads once, and puts the byte that was held back, if any, in front of the new ones.
    fn read_after_half_unit(&mut self, room: &mut [u8]) -> Result<usize> {
        let held = match self.half_unit.take() {
            Some(byte) => byte,
            None => return self.read_bytes(room),
        };
        // The read still goes to the very start of `room`, because the caller has aligned that.
        let space = room.len() - 1;
        let added = self.read_bytes(&mut room[..space])?;
        room.copy_within(..added, 1);
        room[0] = held;
        Ok(1 + added)
    }

    /// Asks the reader for bytes, and returns how many came. Only the end of the input gives 0.
    fn read_bytes(&mut self, room: &mut [u8]) -> Result<usize> {
        // A read stops exactly at the limit, so an input is refused only if a byte past the limit
        // is needed. At the limit, asking for one more byte tells whether there is one.
        let allowed = INPUT_LIMIT.saturating_sub(self.bytes_read);
        let wanted = allowed.clamp(1, room.len());
        let added = loop {
            match self.reader.read(&mut room[..wanted]) {
                Ok(added) => break added,
                // A signal cut the read short before any byte came, so it is tried again.
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::new(format!("cannot read: {cause}"))),
            }
        };
        self.ended = added == 0;
        self.bytes_read += added;
        if self.bytes_read > INPUT_LIMIT {
            return Err(Error::new(TOO_LARGE));
        }
        Ok(added)
    }

    /// Keeps an odd last byte for the next read, and returns how many bytes are left to decode.
    /// At the end of the input no second byte can come, so the odd one is decoded as it is.
    fn hold_back_half_unit(&mut self, bytes: &[u8]) -> usize {
        if bytes.len() % 2 == 0 || self.ended {
            return bytes.len();
        }
        let last = bytes.len() - 1;
        self.half_unit = Some(bytes[last]);
        last
    }
}

/// Replaces the `len` bytes of UTF-16 at the start of `room` by UTF-8, and returns its length.
fn decode_in_place(room: &mut [u8], len: usize, order: ByteOrder) -> usize {
    // The UTF-8 may be longer and would overwrite units not yet decoded, so they move away first.
    let (text, units) = room.split_at_mut(ROOM - READ_SIZE);
    units[..len].copy_from_slice(&text[..len]);
    let mut written = 0;
    for unit in units[..len].chunks(2) {
        let character = decode(unit, order);
        written += character.encode_utf8(&mut text[written..]).len();
    }
    written
}

/// Surrogates are not paired up: no digit or blank needs them, so they only appear in messages.
fn decode(unit: &[u8], order: ByteOrder) -> char {
    match *unit {
        [first, second] => {
            let code = u32::from(order([first, second]));
            char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        // A DOS tool appends its end mark as a single byte, even to UTF-16.
        [END_MARK] => char::from(END_MARK),
        _ => char::REPLACEMENT_CHARACTER,
    }
}
