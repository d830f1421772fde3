//! Builds the programs that the benchmark runs.

use crate::checkout::{self, cargo};
use crate::{naming, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

const BEST_RUSTC: &str = "rustc --edition 2021 -O -C lto -C panic=abort -C strip=symbols";

pub struct Program {
    pub name: &'static str,
    pub path: PathBuf,
}

/// A problem's binary, as `cargo build --release` makes it.
pub fn release(problem: &'static str) -> Result<Program> {
    // Where `cargo build` leaves a binary depends on the user's settings, such as
    // `CARGO_BUILD_TARGET`. `cargo install` builds the same one, and puts it where it is told.
    let mut cargo = cargo();
    cargo.args(["install", "--quiet", "--locked", "--force", "--path", problem]);
    stdout_of(cargo.arg("--root").arg(folder()).arg("--target-dir").arg(folder()))?;
    install(problem, &folder().join("bin").join(problem))
}

/// A problem's single file, as a judge compiles it. `linking` adds to the judge's flags.
pub fn submission(name: &'static str, problem: &str, linking: &str) -> Result<Program> {
    let source = folder().join("submission.rs");
    fs::write(&source, stdout_of(cargo().args(["submission", problem]))?)
        .map_err(naming(&source))?;
    compile(name, &format!("rustc -O {linking}"), &source)
}

/// A Rust rival, built at its best.
pub fn rust_rival(name: &'static str, file: &str) -> Result<Program> {
    compile(name, &format!("{BEST_RUSTC} {}", static_flags()?), &rival_source(file))
}

/// The flags that Cargo gives the binaries on Linux. A bare `rustc` must be told them.
pub fn static_flags() -> Result<String> {
    if !cfg!(target_os = "linux") {
        return Ok(String::new());
    }
    let file = checkout::root().join(".cargo/config.toml");
    let config = fs::read_to_string(&file).map_err(naming(&file))?;
    let settings: String = config.lines().filter(|line| !line.trim().starts_with('#')).collect();
    let list = settings.split_once("rustflags = [").and_then(|(_, rest)| rest.split_once(']'));
    let (list, _) = list.ok_or(format!("{}: no `rustflags = [...]`", file.display()))?;
    // Every second piece stands between quotes.
    let flags: Vec<&str> = list.split(['"', '\'']).skip(1).step_by(2).collect();
    Ok(flags.join(" "))
}

/// A C or C++ rival, unless its compiler is missing.
pub fn c_rival(name: &'static str, compiler: &str, file: &str) -> Result<Option<Program>> {
    if Command::new(compiler).output().is_err_and(|cause| cause.kind() == ErrorKind::NotFound) {
        println!("Skipping {name}: there is no `{compiler}`.");
        return Ok(None);
    }
    let linking = if cfg!(target_os = "linux") { "-static" } else { "" };
    compile(name, &format!("{compiler} -O2 {linking}"), &rival_source(file)).map(Some)
}

fn rival_source(file: &str) -> PathBuf {
    checkout::root().join("tests/bench/rivals").join(file)
}

fn compile(name: &'static str, command: &str, source: &Path) -> Result<Program> {
    let built = folder().join("built").with_extension(std::env::consts::EXE_EXTENSION);
    let words: Vec<&str> = command.split_whitespace().collect();
    stdout_of(Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(&built))?;
    install(name, &built)
}

/// Start-up time depends on how the executable came into the page cache, so all are copied alike.
fn install(name: &'static str, built: &Path) -> Result<Program> {
    let path = folder().join(format!("{name}.exe"));
    let built = built.with_extension(std::env::consts::EXE_EXTENSION);
    fs::copy(&built, &path).map_err(naming(&built))?;
    Ok(Program { name, path })
}

fn folder() -> PathBuf {
    checkout::scratch("bench")
}

fn stdout_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|cause| format!("{command:?}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
