//! `cargo bench`: whole-process time and memory, against the floor and the usual solutions.

#![allow(clippy::incompatible_msrv)]

mod inputs;
mod programs;
mod race;
#[path = "../support/random.rs"]
mod random;

use race::{race, Runner};
use std::path::Path;
use std::{env, fs, process};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let in_memory = Path::new("/dev/shm");
    let storage = if in_memory.is_dir() { in_memory.into() } else { env::temp_dir() };
    let scratch = storage.join(format!("judge-bench-{}", process::id()));
    println!(
        "Files are in {}. Times are medians; ratios are to a table's first row.",
        storage.display()
    );
    fs::create_dir(&scratch)?;
    env::set_current_dir(&scratch)?;
    let outcome = run_races();
    env::set_current_dir(storage)?;
    fs::remove_dir_all(scratch)?;
    outcome
}

fn run_races() -> Result<()> {
    let farmingsim = programs::release("farmingsim")?;
    let jaf = programs::release("jaf")?;
    let captains = programs::release("two-captains")?;
    let floor = programs::rust_rival("floor", "floor.rs")?;
    let mut others = vec![
        programs::submission("single file", "jaf", "")?,
        programs::submission("single file, static", "jaf", "-C target-feature=+crt-static")?,
        programs::rust_rival("usual Rust", "usual.rs")?,
    ];
    others.extend(programs::c_rival("usual C++", "c++", "usual.cpp")?);
    others.extend(programs::c_rival("unchecked C", "cc", "unchecked.c")?);

    let clean = inputs::jaf(10_000, |_| " ", "\n");
    let tenfold = inputs::jaf(100_000, |_| " ", "\n");
    for (title, rounds, program, case) in [
        ("farmingsim, largest input", 3000, &farmingsim, &inputs::farmingsim(1000, true)),
        ("farmingsim, random harvests", 3000, &farmingsim, &inputs::farmingsim(1000, false)),
        ("two-captains, largest input", 3000, &captains, &inputs::two_captains(100)),
        ("jaf, largest input", 3000, &jaf, &clean),
        ("jaf, ten times that", 300, &jaf, &tenfold),
    ] {
        race(title, rounds, &[&floor, program].map(|program| Runner { program, case }))?;
    }

    let field = [&jaf].into_iter().chain(&others).map(|program| Runner { program, case: &clean });
    race("jaf and other builds and solutions", 200, &field.collect::<Vec<_>>())?;

    let one_space = |_| " ";
    let two_spaces = |_| "  ";
    let two_spaces_at_times = |position| if position % 500 == 0 { "  " } else { " " };
    for (title, rounds, program, cases) in [
        (
            "jaf, clean and with CRLF and trailing spaces",
            1000,
            &jaf,
            [clean, inputs::jaf(10_000, one_space, "  \r\n")],
        ),
        (
            "growth: farmingsim",
            20,
            &farmingsim,
            [100_000, 1_000_000].map(|n| inputs::farmingsim(n, false)),
        ),
        ("growth: two-captains", 20, &captains, [100_000, 1_000_000].map(inputs::two_captains)),
        (
            "growth: jaf, every space doubled",
            20,
            &jaf,
            [10_000, 100_000].map(|n| inputs::jaf(n, two_spaces, "\n")),
        ),
        (
            "growth: jaf, every 500th doubled",
            20,
            &jaf,
            [10_000, 100_000].map(|n| inputs::jaf(n, two_spaces_at_times, "\n")),
        ),
    ] {
        race(title, rounds, &cases.each_ref().map(|case| Runner { program, case }))?;
    }
    Ok(())
}
