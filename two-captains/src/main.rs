//! Two captains pick players in the order A B B A A B B A ..., each for the greatest total skill.
//!
//! Idea: both take the strongest player left, so pick `k` gets the `k`-th strongest.
//!
//! Why: before pick `k` only `k - 1` players are gone, so one of the `k` strongest is still free.
//! A captain who always takes the strongest therefore gets at least the `k`-th strongest at each
//! of their picks, whatever the other does. The two captains' guarantees add up to all the skill
//! there is, so neither can get more.
//!
//! Cost: O(n log n) time for the sort, O(n) memory.

use common::{Input, Problem, Result};
use std::process::ExitCode;

const LARGEST_SKILL: u64 = 10u64.pow(18);
const LARGEST_STATED_SUM: u128 = 10u128.pow(9);

const PROBLEM: Problem = Problem {
    name: "two-captains",
    about: "Finds the teams of two captains who pick players in the order A B B A A B B A ...

Input:  n (even, 2 to 100), then n skills that sum to at most 10^9.
Output: YES if A's team is stronger, else NO; then A's total and B's.",
    files: &[
        ("two-captains.in", "two-captains.out"),
        ("captains.in", "captains.out"),
        ("input.txt", "output.txt"),
    ],
    solve,
};

/// Each team's total skill. A million skills of 10^18 do not fit in 64 bits.
struct Teams {
    a: u128,
    b: u128,
}

fn main() -> ExitCode {
    PROBLEM.run()
}

fn solve(input: &mut Input) -> Result<Vec<u8>> {
    let Teams { a, b } = pick_teams(read_skills(input)?);
    let verdict = if a > b { "YES" } else { "NO" };
    Ok(format!("{verdict}\n{a} {b}\n").into_bytes())
}

fn pick_teams(mut skills: Vec<u64>) -> Teams {
    skills.sort_unstable();
    let mut teams = Teams { a: 0, b: 0 };
    for (pick, &skill) in skills.iter().rev().enumerate() {
        match pick % 4 {
            0 | 3 => teams.a += u128::from(skill),
            _ => teams.b += u128::from(skill),
        }
    }
    teams
}

fn read_skills(input: &mut Input) -> Result<Vec<u64>> {
    let count = input.count("the number of players", 2..=100)?;
    if count % 2 == 1 {
        input.warn("an even number of players");
    }
    let (mut skills, mut sum) = (Vec::new(), 0);
    for index in 1..=count {
        let skill = input.number_up_to(
            format_args!("skill {index} of {count}"),
            LARGEST_SKILL,
            "(at most 10^18)",
        )?;
        sum += u128::from(skill);
        if sum > LARGEST_STATED_SUM {
            input.warn(format_args!("skill {index} of {count} to keep the sum within 10^9"));
        }
        skills.try_reserve(1)?;
        skills.push(skill);
    }
    Ok(skills)
}
