//! jaf: say whether each binary code is divisible by 3.
//!
//! Idea: keep only the remainder. Appending bit `b` turns a value `v` into `2v + b`, and the
//! remainder of that depends on the remainder of `v` alone. Where bits are spaced as the statement
//! says, `blocks` takes thousands of them in one step.
//!
//! Cost: time linear in the input. No code is stored, so memory is one buffer and the output.

mod blocks;

use common::{Input, Problem, Result};
use std::{fmt::Arguments, process::ExitCode};

const PROBLEM: Problem = Problem {
    name: "jaf",
    about: "Says whether each binary code is divisible by 3.

Input:  T (1 to 100), then T codes: N (1 to 10000) and N bits, most significant first.
Output: DA or NU for each code.",
    files: &[("jaf.in", "jaf.out")],
    solve,
};

/// The bits of a code so far: how many, and their value modulo 3.
#[derive(Default)]
struct Prefix {
    bits: usize,
    remainder: u32,
}

impl Prefix {
    fn push_bit(&mut self, bit: u8) {
        self.bits += 1;
        self.remainder = (2 * self.remainder + u32::from(bit)) % 3;
    }

    fn push_run(&mut self, run: blocks::Run) {
        self.bits += run.bits;
        self.remainder = (self.remainder + run.digit_sum) % 3;
    }
}

fn main() -> ExitCode {
    PROBLEM.run()
}

fn solve(input: &mut Input) -> Result<Vec<u8>> {
    let count = input.count("the number of codes", 1..=100)?;
    let mut output = Vec::new();
    for index in 1..=count {
        let length =
            input.count(format_args!("the length of code {index} of {count}"), 1..=10_000)?;
        let line = input.line();
        let code =
            read_code(input, length, format_args!("code {index} (starting on line {line})"))?;
        let verdict = if code.remainder == 0 { b"DA\n" } else { b"NU\n" };
        output.try_reserve(verdict.len())?;
        output.extend_from_slice(verdict);
    }
    Ok(output)
}

fn read_code(input: &mut Input, length: usize, name: Arguments) -> Result<Prefix> {
    let mut code = Prefix::default();
    while code.bits < length {
        read_word(input, &mut code, length, name)?;
        // Only for speed: the loop is right without this line.
        code.push_run(blocks::read(input, length - code.bits));
    }
    Ok(code)
}

/// A word is one bit, or the whole code typed without spaces.
fn read_word(input: &mut Input, code: &mut Prefix, length: usize, name: Arguments) -> Result<()> {
    let word = input.word(format_args!("bit {} of {length} in {name}", code.bits + 1))?;
    let (size, may_be_whole) = (word.len(), code.bits == 0 && length > 1);
    let fits = size == 1 || may_be_whole && size == length;
    if !fits && may_be_whole && word.iter().all(u8::is_ascii_digit) {
        return Err(input.unexpected(format!("{length} bits in {name}, not {size} digits")));
    }
    for &byte in word {
        if !fits || !matches!(byte, b'0' | b'1') {
            let bit = code.bits + 1;
            return Err(input.unexpected(format_args!("bit {bit} of {length} (0 or 1) in {name}")));
        }
        code.push_bit(byte - b'0');
    }
    Ok(())
}
