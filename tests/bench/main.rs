//! `cargo bench`: whole-process time and memory, against the floor and the usual solutions.

#![allow(clippy::incompatible_msrv)]

#[path = "../support/checkout.rs"]
mod checkout;
mod inputs;
mod programs;
mod race;
#[path = "../support/random.rs"]
mod random;

use inputs::Case;
use programs::Program;
use race::{race, Runner};
use std::path::Path;
use std::{env, fs, io, process};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    // `cargo test --all-targets` starts this too, but only `cargo bench` passes the flag.
    if !env::args_os().any(|argument| argument == "--bench") {
        eprintln!("The benchmark runs only under `cargo bench`.");
        return Ok(());
    }
    let in_memory = Path::new("/dev/shm");
    let storage = if in_memory.is_dir() { in_memory.into() } else { env::temp_dir() };
    let scratch = storage.join(format!("judge-bench-{}", process::id()));
    println!(
        "Files are in {}. Times are medians; ratios are to a table's first row.",
        storage.display()
    );
    fs::create_dir(&scratch).map_err(naming(&scratch))?;
    env::set_current_dir(&scratch)?;
    let outcome = run_races();
    env::set_current_dir(storage)?;
    fs::remove_dir_all(&scratch).map_err(naming(&scratch))?;
    outcome
}

fn run_races() -> Result<()> {
    let farmingsim = programs::release("farmingsim")?;
    let jaf = programs::release("jaf")?;
    let captains = programs::release("two-captains")?;
    let floor = programs::rust_rival("floor", "floor.rs")?;
    let mut others = vec![
        programs::submission("single file", "jaf", "")?,
        programs::submission("single file, static", "jaf", &programs::static_flags()?)?,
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

    // In pairs, so that one slow rival does not cool the caches for all the others.
    for other in &others {
        let pair = [&jaf, other].map(|program| Runner { program, case: &clean });
        race(&format!("jaf and {}", other.name), 300, &pair)?;
    }

    let windows = inputs::jaf(10_000, |_| " ", "  \r\n");
    compare("jaf, clean and with CRLF and trailing spaces", 1000, &jaf, [clean, windows])?;

    let harvests = [100_000, 1_000_000].map(|count| inputs::farmingsim(count, false));
    compare("growth: farmingsim", 20, &farmingsim, harvests)?;
    compare("growth: two-captains", 20, &captains, [100_000, 1_000_000].map(inputs::two_captains))?;
    for period in [1, 7, 500, 8000] {
        let space = |position| if position % period == 0 { "  " } else { " " };
        let codes = [10_000, 100_000].map(|length| inputs::jaf(length, space, "\n"));
        compare(&format!("growth: jaf, one space in {period} doubled"), 20, &jaf, codes)?;
    }
    Ok(())
}

/// Adds the path to a file error.
fn naming(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |cause| format!("{}: {cause}", path.display())
}

/// Races one program against itself.
fn compare(title: &str, rounds: usize, program: &Program, cases: [Case; 2]) -> Result<()> {
    race(title, rounds, &cases.each_ref().map(|case| Runner { program, case }))
}
