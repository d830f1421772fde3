//! two-captains, against a search of the whole game tree.

mod contract;
mod support;

use contract::*;
use std::collections::HashMap;
use support::*;

const SUBJECT: Subject = Subject {
    files: &[
        ("two-captains.in", "two-captains.out"),
        ("captains.in", "captains.out"),
        ("input.txt", "output.txt"),
    ],
    input: "4\n3 9 1 4\n",
    output: "YES\n10 7\n",
    count_name: "the number of players",
    reference,
    random_input,
};

const LARGEST: u64 = 10u64.pow(18);

fn reference(input: &mut Model) -> Option<String> {
    let count = input.count(2..=100)?;
    input.warn_if(count % 2 == 1);
    let mut skills: Vec<u128> = Vec::new();
    for _ in 0..count {
        skills.push(input.digits()?.parse().ok().filter(|&skill| skill <= LARGEST.into())?);
        input.warn_if(skills.iter().sum::<u128>() > 1_000_000_000);
    }
    let a = best_for_a(&skills, 0, &mut HashMap::new());
    let b = skills.iter().sum::<u128>() - a;
    Some(format!("{}\n{a} {b}\n", if a > b { "YES" } else { "NO" }))
}

/// What A still gains, with the players in the bit set `taken` gone and every pick tried.
fn best_for_a(skills: &[u128], taken: u32, known: &mut HashMap<u32, u128>) -> u128 {
    if let Some(&gain) = known.get(&taken) {
        return gain;
    }
    let (pair, place) = (taken.count_ones() / 2, taken.count_ones() % 2);
    let a_picks = pair % 2 == place;
    let gains = (0..skills.len()).filter(|player| taken & 1 << player == 0).map(|player| {
        best_for_a(skills, taken | 1 << player, known) + if a_picks { skills[player] } else { 0 }
    });
    let gain = if a_picks { gains.max() } else { gains.min() }.unwrap_or(0);
    known.insert(taken, gain);
    gain
}

fn random_input(random: &mut Random) -> String {
    // Small skills make ties likely.
    let bound = [3, 100, 100_000_000][random.index(3)];
    counted((0..2 + 2 * random.index(5)).map(|_| random.below(bound)))
}

#[test]
fn traps() {
    // A B A B would give 12 and 6.
    assert_answer("4\n8 5 4 1", "NO\n9 9\n");
    assert_answer("6\n1 32 4 2 16 8", "YES\n38 25\n");
    assert_answer("2\n0 0", "NO\n0 0\n");
    assert_answer("2\n007 08", "YES\n8 7\n");
}

#[test]
fn every_game_of_up_to_six_players_with_skills_below_three() {
    for count in [2, 4, 6] {
        for game in 0..3u32.pow(count) {
            let skills = (0..count).map(|player| game / 3u32.pow(player) % 3);
            assert_eq!(assert_agrees(counted(skills)), Outcome::Answer);
        }
    }
}

#[test]
fn the_stated_bounds() {
    assert_answer("2\n0 1000000000", "YES\n1000000000 0\n");
    assert_answer(counted([10_000_000; 100]), "NO\n500000000 500000000\n");
    // The squares of 0 to 99, shuffled. Of any four in a row, the outer two exceed the inner by 4.
    assert_answer(counted((0..100u32).map(|k| (k * 37 % 100).pow(2))), "YES\n164225 164125\n");
}

#[test]
fn counts_outside_the_statement_warn() {
    let range = "1: expected the number of players (2 to 100), found";
    assert_warning("0", "NO\n0 0\n", &format!("{range} \"0\""));
    assert_warning("1 5", "YES\n5 0\n", &format!("{range} \"1\""));
    assert_warning(counted([1; 102]), "NO\n51 51\n", &format!("{range} \"102\""));
    assert_warning(
        "5\n1 2 3 4 5",
        "YES\n8 7\n",
        "1: expected an even number of players, found \"5\"",
    );
}

#[test]
fn large_totals_are_exact() {
    let warning = "3: expected skill 2 of 2 to keep the sum within 10^9, found \"1\"";
    assert_warning("2\n1000000000\n1", "YES\n1000000000 1\n", warning);
    let half = 500_000 * u128::from(LARGEST);
    let warning = "1: expected the number of players (2 to 100), found \"1000000\"";
    assert_warning(counted(vec![LARGEST; 1_000_000]), &format!("NO\n{half} {half}\n"), warning);
}

#[test]
fn errors_name_the_skill() {
    for skill in ["1000000000000000001", "18446744073709551617"] {
        let error = format!("2: expected skill 2 of 2 (at most 10^18), found \"{skill}\"");
        assert_error(format!("2\n1 {skill}"), &error);
    }
    assert_error("2\n-3 1", "2: expected skill 1 of 2 (digits only), found \"-3\"");
    assert_error("4\n1 2 3\n", "2: expected skill 4 of 4, found the end of the input");
}

#[test]
fn a_warning_goes_on_to_quote_a_leftover() {
    let first = "1: expected an even number of players, found \"3\"";
    let warning = format!("{first}; line 2: expected the end of the input, found \"987\"");
    assert_warning("3\n5 1 2 987\n", "YES\n5 3\n", &warning);
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error() {
    fails(memory::run_in_least(counted(vec![1; 1_000_000])), "in:2: out of memory\n");
}
