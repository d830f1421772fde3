//! jaf as it is usually solved in Rust: read everything, split, parse.

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("jaf.in")?;
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap_or_default().parse::<u32>();
    let mut output = String::new();
    for _ in 0..next()? {
        let mut remainder = 0;
        for _ in 0..next()? {
            remainder = (2 * remainder + next()?) % 3;
        }
        output += if remainder == 0 { "DA\n" } else { "NU\n" };
    }
    Ok(fs::write("jaf.out", output)?)
}
