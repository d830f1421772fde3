//! Readers that are awkward in the ways of pipes, terminals and disks.

use super::random::Random;
use std::io::{self, ErrorKind, Read};

/// Gives pieces of random size, is often interrupted, and must not be read past its end.
pub struct Pieces<'a> {
    pub rest: Option<&'a [u8]>,
    pub largest: usize,
    pub random: Random,
}

impl Read for Pieces<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let mut rest = self.rest.expect("a terminal would block here");
        if self.random.index(4) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        let size = room.len().min(1 + self.random.index(self.largest));
        let count = rest.read(&mut room[..size])?;
        self.rest = (count > 0).then_some(rest);
        Ok(count)
    }
}

/// Notes the address at which each read lands.
pub struct Recorder<'a> {
    pub pieces: Pieces<'a>,
    pub addresses: Vec<usize>,
}

impl Read for Recorder<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.addresses.push(room.as_ptr() as usize);
        self.pieces.read(room)
    }
}

/// Fails at every read.
pub struct Broken;

#[allow(clippy::incompatible_msrv)] // Only the tests use this, and they need a newer Rust.
impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("bad sector"))
    }
}
