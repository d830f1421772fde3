//! The benchmark's inputs, each with the output that every solver must give.

use crate::random::Random;

pub struct Case {
    pub problem: &'static str,
    pub input: String,
    pub output: String,
}

fn verdict(remainder: u128) -> &'static str {
    if remainder == 0 {
        "DA\n"
    } else {
        "NU\n"
    }
}

fn line(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// `count` harvests: all `10^18`, or else random ones below it.
pub fn farmingsim(count: usize, largest: bool) -> Case {
    let (mut random, top) = (Random(1), 10u64.pow(18));
    let stored: Vec<u64> =
        (0..count).map(|_| if largest { top } else { random.below(top) }).collect();
    let restore = |value: &u64| 10u64.pow(value.to_string().len() as u32) - 1 - value;
    let restored: Vec<u64> = stored.iter().map(restore).collect();
    let sum: u128 = restored.iter().copied().map(u128::from).sum();
    let input = format!("{count}\n{}", line(&stored));
    Case { problem: "farmingsim", input, output: line(&restored) + verdict(sum % 3) }
}

/// 100 random codes of `length` bits. `space` gives what stands before the bit at each position.
pub fn jaf(length: usize, space: impl Fn(usize) -> &'static str, line_end: &str) -> Case {
    let mut random = Random(2);
    let (mut input, mut output) = (format!("100{line_end}"), String::new());
    for _ in 0..100 {
        let mut remainder = 0;
        input += &length.to_string();
        for position in 0..length {
            let bit = random.index(2);
            input += space(position);
            input += ["0", "1"][bit];
            remainder = (2 * remainder + bit as u128) % 3;
        }
        input += line_end;
        output += verdict(remainder);
    }
    Case { problem: "jaf", input, output }
}

/// `count` random skills of seven digits.
pub fn two_captains(count: usize) -> Case {
    let mut random = Random(3);
    let mut skills: Vec<u64> = (0..count).map(|_| 1_000_000 + random.below(9_000_000)).collect();
    let input = format!("{count}\n{}", line(&skills));
    skills.sort_by(|left, right| right.cmp(left));
    let a: u64 = skills.chunks_exact(4).map(|round| round[0] + round[3]).sum();
    let b = skills.iter().sum::<u64>() - a;
    let output = format!("{}\n{a} {b}\n", if a > b { "YES" } else { "NO" });
    Case { problem: "two-captains", input, output }
}
