//! jaf: say whether each binary code is divisible by 3.
//!
//! Idea: keep only the remainder. Appending bit `b` turns a value `v` into `2v + b`, and the
//! remainder of that depends on the remainder of `v` alone. Where bits are spaced as the statement
//! says, `blocks` takes thousands of them in one step.
//!
//! Cost: time linear in the input. No code is stored, so memory is one buffer and the output.

mod blocks;

use common::{Input, Problem, Result};
use std::process::ExitCode;

const PROBLEM: Problem = Problem {
    name: "jaf",
    about: "Says whether each binary code is divisible by 3.

Input:  T (1 to 100), then T codes: N (1 to 10000) and N bits, most significant first.
Output: DA or NU for each code.",
    files: &[("jaf.in", "jaf.out")],
    solve,
};

fn main() -> ExitCode {
    PROBLEM.run()
}

fn solve(input: &mut Input) -> Result<Vec<u8>> {
    let count = input.count("the number of codes", 1..=100)?;
    let mut output = Vec::new();
    for index in 1..=count {
        let length =
            input.count(format_args!("the length of code {index} of {count}"), 1..=10_000)?;
        let verdict = if read_remainder(input, length)? == 0 { b"DA\n" } else { b"NU\n" };
        output.try_reserve(verdict.len())?;
        output.extend_from_slice(verdict);
    }
    Ok(output)
}

/// Reads a code of `length` bits and returns its remainder modulo 3.
fn read_remainder(input: &mut Input, length: usize) -> Result<u32> {
    let (mut remainder, mut taken) = (0, 0);
    while taken < length {
        let word = input.word(format_args!("bit {} of {length}", taken + 1))?;
        // A word is one bit, or the whole code typed without spaces.
        let fits = word.len() == 1 || (taken == 0 && word.len() == length);
        for &digit in word {
            taken += 1;
            if !fits || !matches!(digit, b'0' | b'1') {
                return Err(input.unexpected(format_args!("bit {taken} of {length} (0 or 1)")));
            }
            remainder = append_bit(remainder, digit - b'0');
        }
        // Not the last bit: the line break after it would spoil a whole block.
        let run = blocks::take(input.unread(), (length - taken).saturating_sub(1));
        input.skip(2 * run.bits);
        taken += run.bits;
        remainder = (remainder + run.digit_sum) % 3;
    }
    Ok(remainder)
}

fn append_bit(remainder: u32, bit: u8) -> u32 {
    (2 * remainder + u32::from(bit)) % 3
}
