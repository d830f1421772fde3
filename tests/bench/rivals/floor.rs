//! The floor: start, read the input through 64 KiB, write one line, and solve nothing.

use std::fs::{self, File};
use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut input = File::open("floor.in")?;
    let mut buffer = [0; 64 << 10];
    while input.read(&mut buffer)? > 0 {}
    fs::write("floor.out", "DA\n")
}
