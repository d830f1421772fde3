//! Farming Simulator: restore harvests stored with each digit `d` as `9 - d`, and say whether
//! their total is divisible by 3.
//!
//! Idea: never turn a harvest into a number. Restoring works digit by digit, and since
//! 10 = 1 (mod 3), the total leaves the same remainder as the sum of all the restored digits.
//! So nothing overflows, however long a harvest is.
//!
//! Cost: time linear in the input, and memory for the output.

use common::{Input, Problem, Result};
use std::process::ExitCode;

/// The statement's largest harvest, 10^18.
const LARGEST_STATED: &[u8] = b"1000000000000000000";

const PROBLEM: Problem = Problem {
    name: "farmingsim",
    about: "Restores harvests stored with each digit d as 9 - d.

Input:  n (1 to 1000), then n stored harvests (0 to 10^18).
Output: the restored harvests, then DA if their sum is divisible by 3, else NU.",
    files: &[("farmingsim.in", "farmingsim.out")],
    solve,
};

fn main() -> ExitCode {
    PROBLEM.run()
}

fn solve(input: &mut Input) -> Result<Vec<u8>> {
    let mut line = read_harvests(input)?;
    restore(&mut line);
    let verdict = if digit_sum(&line) % 3 == 0 { b"\nDA\n" } else { b"\nNU\n" };
    line.try_reserve_exact(verdict.len())?;
    line.extend_from_slice(verdict);
    Ok(line)
}

/// Replaces each digit `d` by `9 - d`. One pass over the whole line beats one for each harvest.
fn restore(line: &mut [u8]) {
    for byte in line {
        *byte = if *byte == b' ' { b' ' } else { b'9' - *byte + b'0' };
    }
}

/// 32 bits are enough: an input holds at most 64 MiB, so under 68 million digits. Even if all
/// are nines they sum to about 600 million, and 32 bits count past 4 billion.
fn digit_sum(line: &[u8]) -> u32 {
    // The low four bits are a digit's value, and 0 for a space.
    line.iter().map(|byte| u32::from(byte & 0xF)).sum()
}

/// The stored harvests on one line, each with only the digits that it keeps when restored.
fn read_harvests(input: &mut Input) -> Result<Vec<u8>> {
    let count = input.count("the number of harvests", 1..=1000)?;
    let mut line = Vec::new();
    // Room for the statement's largest output, so that it is never moved.
    line.try_reserve(20 << 10)?;
    for index in 1..=count {
        let stored = input.digits(format_args!("harvest {index} of {count}"))?;
        line.try_reserve(1 + stored.len())?;
        if index > 1 {
            line.push(b' ');
        }
        // Leading zeros are no part of the stored number, and its leading nines would become zeros.
        line.extend_from_slice(without_leading(b'9', without_leading(b'0', stored)));
        if !is_as_stated(stored) {
            input.warn(format_args!("harvest {index} of {count} (0 to 10^18, no leading zeros)"));
        }
    }
    Ok(line)
}

/// The last digit always stays, so that zero is written `0`.
fn without_leading(unwanted: u8, mut digits: &[u8]) -> &[u8] {
    while digits.len() > 1 && digits[0] == unwanted {
        digits = &digits[1..];
    }
    digits
}

fn is_as_stated(stored: &[u8]) -> bool {
    let in_range = stored.len() < LARGEST_STATED.len() || stored == LARGEST_STATED;
    in_range && without_leading(b'0', stored).len() == stored.len()
}
