//! Runs programs in turn, checks what they write, and prints medians and ratios.

use crate::inputs::Case;
use crate::programs::Program;
use crate::random::Random;
use crate::{naming, Result};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

/// One row of a table: a program and what it runs on.
pub struct Runner<'a> {
    pub program: &'a Program,
    pub case: &'a Case,
}

impl Runner<'_> {
    /// The stem of the files it uses, and what it must write.
    fn contract(&self) -> (&str, &str) {
        match self.program.name {
            "floor" => ("floor", "DA\n"),
            _ => (self.case.problem, &self.case.output),
        }
    }

    /// Seconds from start to exit, run in the working directory.
    fn time(&self) -> Result<f64> {
        let mut command = Command::new(&self.program.path);
        command.env_clear().stdin(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status().map_err(naming(&self.program.path))?;
        let seconds = start.elapsed().as_secs_f64();

        let (stem, expected) = self.contract();
        let output = format!("{stem}.out");
        if !status.success()
            || fs::read_to_string(&output).map_err(naming(output.as_ref()))? != expected
        {
            return Err(format!("{} gave a wrong answer ({status})", self.program.name).into());
        }
        fs::remove_file(output)?;
        Ok(seconds)
    }

    /// Peak resident memory, where GNU time is installed.
    fn peak_kib(&self) -> Option<u64> {
        let mut time = Command::new("/usr/bin/time");
        let report = time.args(["-f", "%M"]).arg(&self.program.path).env_clear().output().ok()?;
        String::from_utf8_lossy(&report.stderr).lines().last()?.parse().ok()
    }
}

/// Prints one table. Its ratios are to the first runner.
pub fn race(title: &str, rounds: usize, runners: &[Runner]) -> Result<()> {
    let home = env::current_dir()?;
    let folder = |index: usize| home.join(index.to_string());
    let input = |index: usize| folder(index).join(format!("{}.in", runners[index].contract().0));
    for (index, runner) in runners.iter().enumerate() {
        fs::create_dir(folder(index))?;
        // Runners of one case share one file, so that they read the very same memory.
        if index > 0 && runner.case.input == runners[0].case.input {
            fs::hard_link(input(0), input(index))?;
        } else {
            fs::write(input(index), &runner.case.input).map_err(naming(&input(index)))?;
        }
    }

    let mut times = vec![Vec::new(); runners.len()];
    let mut order: Vec<usize> = (0..runners.len()).collect();
    let mut random = Random(0);
    for _ in 0..rounds {
        // Shuffled, so that no program always inherits the same neighbour's caches.
        order.sort_by_cached_key(|_| random.index(usize::MAX));
        for &index in &order {
            env::set_current_dir(folder(index))?;
            times[index].push(runners[index].time()?);
        }
    }

    println!("\n{title} ({rounds} rounds)");
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    for (index, (runner, seconds)) in runners.iter().zip(&medians).enumerate() {
        env::set_current_dir(folder(index))?;
        let (name, bytes) = (runner.program.name, runner.case.input.len());
        let (millis, ratio) = (seconds * 1e3, seconds / medians[0]);
        let peak = runner.peak_kib().map_or("?".into(), |kib| kib.to_string());
        println!("  {name:<22}{bytes:>9} bytes{millis:>9.3} ms{ratio:>8.2} x{peak:>7} KiB");
        env::set_current_dir(&home)?;
        fs::remove_dir_all(folder(index))?;
    }
    Ok(())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
