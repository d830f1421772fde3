//! jaf: say whether each binary code is divisible by 3.
//!
//! Idea: keep only the remainder. Appending bit `b` turns a value `v` into `2v + b`, and the
//! remainder of that depends on the remainder of `v` alone. Where bits are spaced as the statement
//! says, `blocks` takes thousands of them in one step.
//!
//! Cost: time linear in the input. No code is stored, so memory is one buffer and the output.

mod blocks;

use common::{Input, Problem, Result};
use std::fmt::Arguments;
use std::process::ExitCode;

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

/// Why a word cannot continue a code.
enum Fault {
    NotABit,
    WrongLength { digits: usize },
}

impl Prefix {
    fn push_bit(&mut self, character: u8) -> Result<(), Fault> {
        let bit = match character {
            b'0' => 0,
            b'1' => 1,
            _ => return Err(Fault::NotABit),
        };
        self.bits += 1;
        self.remainder = (2 * self.remainder + bit) % 3;
        Ok(())
    }

    /// Takes a whole code that was typed as one word, without spaces.
    fn push_whole_code(&mut self, word: &[u8], length: usize) -> Result<(), Fault> {
        if word.len() == length {
            word.iter().try_for_each(|&character| self.push_bit(character))
        } else if word.iter().all(u8::is_ascii_digit) {
            Err(Fault::WrongLength { digits: word.len() })
        } else {
            Err(Fault::NotABit)
        }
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
    let word = input.numeral(format_args!("bit {} of {length} in {name}", code.bits + 1))?;
    let pushed = match word {
        [character] => code.push_bit(*character),
        _ if code.bits == 0 && length > 1 => code.push_whole_code(word, length),
        _ => Err(Fault::NotABit),
    };
    pushed.map_err(|fault| match fault {
        Fault::NotABit => {
            input.unexpected(format_args!("bit {} of {length} (0 or 1) in {name}", code.bits + 1))
        }
        Fault::WrongLength { digits } => {
            input.unexpected(format_args!("{length} bits in {name}, not {digits} digits"))
        }
    })
}
