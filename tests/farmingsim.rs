//! farmingsim, against 128-bit arithmetic.

mod contract;
mod support;

use contract::*;
use support::*;

const SUBJECT: Subject = Subject {
    files: &[("farmingsim.in", "farmingsim.out")],
    input: "3\n10 90 5\n",
    output: "89 9 4\nDA\n",
    count_name: "the number of harvests",
    reference,
    random_input,
};

const LARGEST: u64 = 10u64.pow(18);

/// Subtracts each harvest from 99...9 and adds the results up.
fn reference(input: &mut Model) -> Option<String> {
    let mut restored = Vec::new();
    for _ in 0..input.count(1..=1000)? {
        let word = input.digits()?;
        let stored: u128 = word.parse().expect("a harvest that fits the reference");
        input.warn_if(stored > LARGEST.into() || word != stored.to_string());
        restored.push(10u128.pow(stored.to_string().len() as u32) - 1 - stored);
    }
    let verdict = if restored.iter().sum::<u128>() % 3 == 0 { "DA" } else { "NU" };
    let restored: Vec<String> = restored.iter().map(u128::to_string).collect();
    Some(format!("{}\n{verdict}\n", restored.join(" ")))
}

/// Short harvests, so that the few that damage joins still fit in 128 bits.
fn random_input(random: &mut Random) -> String {
    counted((0..=random.index(12)).map(|_| random_harvest(random, 8)))
}

fn random_harvest(random: &mut Random, most_digits: u64) -> u64 {
    let digits = 1 + random.below(most_digits) as u32;
    random.below(10u64.pow(digits))
}

#[test]
fn traps() {
    assert_answer("1 90", "9\nDA\n");
    assert_answer("3 9 99 909", "0 0 90\nDA\n");
    assert_answer("1 0", "9\nDA\n");
    assert_answer(counted([LARGEST]), "8999999999999999999\nNU\n");
    // The sum is divisible by 3, but not after wrapping at 64 bits.
    assert_answer(
        counted([LARGEST; 3]),
        &format!("{}\nDA\n", ["8999999999999999999"; 3].join(" ")),
    );
}

#[test]
fn every_harvest_below_100_000_and_every_small_pair() {
    for start in (0..100_000).step_by(1000) {
        assert_eq!(assert_agrees(counted(start..start + 1000)), Outcome::Answer);
    }
    for pair in 0..144 {
        assert_eq!(assert_agrees(counted([pair / 12, pair % 12])), Outcome::Answer);
    }
}

#[test]
fn full_size_inputs() {
    let mut random = Random(3);
    for _ in 0..50 {
        let harvests = (0..1000).map(|_| random_harvest(&mut random, 18));
        assert_eq!(assert_agrees(counted(harvests)), Outcome::Answer);
    }
    assert_eq!(assert_agrees(counted([LARGEST - 1; 1000])), Outcome::Answer);
    for form in forms::all(&counted([LARGEST; 1000])) {
        assert_eq!(assert_agrees(form), Outcome::Answer);
    }
}

#[test]
fn counts_outside_the_statement_warn() {
    for count in [0, 1001, 1_000_000] {
        let output = format!("{}\nDA\n", vec!["6"; count].join(" "));
        let warning = format!("1: expected the number of harvests (1 to 1000), found \"{count}\"");
        assert_warning(counted(vec![3; count]), &output, &warning);
    }
}

#[test]
fn harvests_outside_the_statement_are_exact_and_only_the_first_warns() {
    let expected = "2: expected harvest 1 of 2 (0 to 10^18, no leading zeros), found";
    for (stored, output) in [
        ("007", "2 8\nNU\n"),
        ("00", "9 8\nNU\n"),
        ("0992", "7 8\nDA\n"),
        ("1000000000000000001", "8999999999999999998 8\nDA\n"),
        ("18446744073709551616", "81553255926290448383 8\nNU\n"),
    ] {
        assert_warning(
            format!("2\n{stored}\n01 leftover"),
            output,
            &format!("{expected} \"{stored}\"; line 3: expected the end of the input, found \"leftover\""),
        );
    }
    let input = format!("2\n{} {}", "1".repeat(50_000), "9".repeat(50_000));
    let output = format!("{} 0\nNU\n", "8".repeat(50_000));
    assert_warning(input, &output, &format!("{expected} \"{}\"...", "1".repeat(24)));
}

#[test]
fn errors_name_the_harvest_and_hide_an_earlier_warning() {
    assert_error("9\n01 2 3\n1.5", "3: expected harvest 4 of 9 (digits only), found \"1.5\"");
    assert_error("9\n1 2 3\n\n", "2: expected harvest 4 of 9, found the end of the input");
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error() {
    fails(memory::run_in_least(counted(vec![1; 1_000_000])), "in:2: out of memory\n");
}
