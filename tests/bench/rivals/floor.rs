//! The floor: start, read the input as the binaries do, write one line, and solve nothing.

use std::fs::{self, File};
use std::io::{self, Read};

// `common` gives the reasons for these values, and a test holds the two to the same ones.
const BUFFER_SIZE: usize = 256 << 10;
const READ_ALIGNMENT: usize = 64;
const READ_SIZE: usize = 32 << 10;

fn main() -> io::Result<()> {
    let mut input = File::open("floor.in")?;
    // A block this large comes zeroed from the system, whereas an array would cost time to zero.
    let mut buffer = vec![0u8; BUFFER_SIZE];
    let gap = buffer.as_ptr().align_offset(READ_ALIGNMENT);
    let room = &mut buffer[gap..][..READ_SIZE];
    while input.read(room)? > 0 {}
    fs::write("floor.out", "DA\n")
}
