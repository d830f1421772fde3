//! Turns any reader into UTF-8 text of bounded size.

use super::{Error, Result};
use std::io::{ErrorKind, Read};
use std::mem;

const INPUT_LIMIT: usize = 64 << 20;
const TOO_LARGE: &str = "expected an input within the limit of 64 MiB, found more";
const READ_SIZE: usize = 32 << 10;
/// The room that `Source::read` needs. A read of UTF-16 may grow by half when it becomes UTF-8.
pub const ROOM: usize = 2 * READ_SIZE;

/// Ctrl-Z, with which DOS tools end a file.
pub const END_MARK: u8 = 0x1A;

/// Makes one UTF-16 unit of two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

#[derive(Clone, Copy)]
enum Encoding {
    /// Too few bytes have come to tell.
    Unknown,
    /// UTF-8, or a code page that agrees with it on digits and blanks. It is passed on as it is.
    Utf8,
    Utf16(ByteOrder),
}

impl Encoding {
    /// Tells the encoding from an input's first bytes, by their byte-order mark.
    fn detect<'a>(mut start: impl Iterator<Item = &'a u8>) -> Self {
        match (start.next(), start.next()) {
            (Some(0xFF), Some(0xFE)) => Encoding::Utf16(u16::from_le_bytes),
            (Some(0xFE), Some(0xFF)) => Encoding::Utf16(u16::from_be_bytes),
            (_, Some(_)) => Encoding::Utf8,
            (_, None) => Encoding::Unknown,
        }
    }
}

pub struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    encoding: Encoding,
    /// Bytes that have been read, but not yet passed on as text.
    undecoded: Vec<u8>,
    bytes_read: usize,
    /// Once this is set the reader is left alone: a terminal would block if asked after its end.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        Source {
            reader,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            bytes_read: 0,
            ended: false,
        }
    }

    /// Ends the text here, without asking the reader whether there is more.
    pub fn stop(&mut self) {
        self.ended = true;
        // An odd byte of UTF-16 may be the start of a blank, and must not pass for a leftover word.
        // A pair's first half starts no blank, but goes unseen too, like text that has yet to come.
        self.undecoded.clear();
    }

    /// Puts the next text at the start of `room`, and returns its length, which is 0 at the end.
    /// `room` must have at least `ROOM` bytes.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        while self.ready() == 0 && !self.ended {
            let added = self.read_bytes(&mut room[..READ_SIZE - self.undecoded.len()])?;
            if let Encoding::Unknown = self.encoding {
                self.encoding = Encoding::detect(self.undecoded.iter().chain(&room[..added]));
            }
            // The usual input is text already, and stays where it was read.
            if matches!(self.encoding, Encoding::Utf8) && self.undecoded.is_empty() {
                return Ok(added);
            }
            self.undecoded.try_reserve_exact(added)?;
            self.undecoded.extend_from_slice(&room[..added]);
        }
        if let Encoding::Utf16(order) = self.encoding {
            // A single byte can only be the input's last, which has no second to make a unit.
            match self.undecoded[..] {
                // A DOS tool appends its end mark as a single byte, even to UTF-16.
                [END_MARK] => {}
                [_] => self.undecoded = "\u{FFFD}".into(),
                _ => return Ok(self.decode_utf16(order, room)),
            }
        }
        let text = mem::take(&mut self.undecoded);
        room[..text.len()].copy_from_slice(&text);
        Ok(text.len())
    }

    /// How many undecoded bytes can become text now. Part of a UTF-16 character waits for the rest,
    /// so that the text cannot depend on where a read ends.
    fn ready(&self) -> usize {
        // Two bytes are the fewest that tell the encoding, or make a unit of UTF-16.
        let even = self.undecoded.len() / 2 * 2;
        // The limit ends the waiting too, or a leftover word that it cuts would be an error.
        if self.ended || self.bytes_read == INPUT_LIMIT {
            return even;
        }
        if let (Encoding::Utf16(order), &[.., a, b]) = (self.encoding, &self.undecoded[..even]) {
            // A character above U+FFFF is a pair of units, and these are the first halves.
            if let 0xD800..=0xDBFF = order([a, b]) {
                return even - 2;
            }
        }
        even
    }

    /// Moves the units that are ready into `room` as UTF-8, and returns its length.
    /// Half a pair on its own becomes U+FFFD, the replacement character.
    fn decode_utf16(&mut self, order: ByteOrder, room: &mut [u8]) -> usize {
        let bytes = self.undecoded.drain(..self.ready());
        let units = bytes.as_slice().chunks_exact(2).map(|unit| order([unit[0], unit[1]]));
        let mut length = 0;
        for character in char::decode_utf16(units).map(|it| it.unwrap_or('\u{FFFD}')) {
            length += character.encode_utf8(&mut room[length..]).len();
        }
        length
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
}
