//! `cargo submission NAME` prints a problem and `common` as one source file.
//!
//! `scan` finds where a token ends, `tokens` follows the brackets, and `items` finds where an item
//! ends. `path_attribute` reads a module's `#[path]`, and `locate` finds the module's file.
//! `expand` drops the tests and fills in the modules. In `common` alone, `reroot` keeps the meaning
//! of `crate`, and `indent` saves bytes. All other text is copied as it is.
//!
//! It builds on Rust 1.63, like the code that it prints.

#[path = "submission/expand.rs"]
mod expand;
#[path = "submission/indent.rs"]
mod indent;
#[path = "submission/items.rs"]
mod items;
#[path = "submission/locate.rs"]
mod locate;
#[path = "submission/path_attribute.rs"]
mod path_attribute;
#[path = "submission/reroot.rs"]
mod reroot;
#[path = "submission/scan.rs"]
mod scan;
#[cfg(test)]
#[path = "submission/tests/mod.rs"]
mod tests;
#[path = "submission/tokens.rs"]
mod tokens;

use expand::{expand, module, Part};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use tokens::{text_of, tokenize};

/// An editor that formats on save would undo the bytes saved in `common`. rustfmt obeys this
/// whatever the condition, and rustc drops it because no system is both Unix and Windows.
///
/// rustc would expand a bare `#[rustfmt::skip]` like a macro, and then the problem's own names could
/// clash with it. Of the shorter conditions, `false` does not build on Rust 1.63, and a warning has
/// been proposed for an empty `any()`.
const SKIP_RUSTFMT: &str = "#[cfg_attr(all(unix, windows), rustfmt::skip)]\n";

fn main() -> ExitCode {
    let (message, code) = match run() {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(usage)) => (usage, 2),
        Err(error) => (format!("submission: error: {error}"), 1),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(code)
}

/// Returns the usage if the arguments name no problem.
fn run() -> io::Result<Option<String>> {
    let workspace = workspace()?;
    let problems = problems(&workspace).map_err(naming(&workspace))?;
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let name = match problems.iter().find(|name| arguments == [name.as_str()]) {
        Some(name) => name,
        None => return Ok(Some(format!("usage: cargo submission {}", problems.join(" | ")))),
    };
    let text = single_file(&workspace, name)?;
    io::stdout().write_all(text.as_bytes()).map_err(naming("stdout".as_ref()))?;
    Ok(None)
}

fn single_file(workspace: &Path, problem: &str) -> io::Result<String> {
    let main = workspace.join(problem).join("src/main.rs");
    let solution = expand(&main, Part::Problem)?;
    let solution = tokenize(&solution, &main)?;
    // Judges limit a file's size, so `common` goes without its comments, and is indented with tabs.
    let root = workspace.join("common/src/lib.rs");
    let library = expand(&root, Part::Common)?;
    let library = indent::with_tabs(&tokenize(&library, &root)?);
    let library = reroot::reroot(&tokenize(&library, &root)?);
    // A public module, so that what this problem leaves unused raises no warning.
    let library = module("pub mod common", &library);
    // A macro reaches the code below it, so the problem's own `format!` must not precede `common`.
    let (opening, items) = solution.split_at(items::opening_length(&solution));
    Ok(text_of(opening) + SKIP_RUSTFMT + &library + "\n" + &text_of(items))
}

/// Asked at run time: Cargo does not rebuild this tool when a checkout is copied or moved.
fn workspace() -> io::Result<PathBuf> {
    let start =
        env::var_os("CARGO_MANIFEST_DIR").map_or_else(env::current_dir, |path| Ok(path.into()))?;
    let found = start.ancestors().find(|folder| folder.join("common/src").is_dir());
    found
        .map(Path::to_path_buf)
        .ok_or_else(|| naming(&start)(io::Error::new(io::ErrorKind::NotFound, "not in a checkout")))
}

/// Adds the path to a file error.
fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}

/// A problem is any folder with a `src/main.rs`.
fn problems(workspace: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(workspace)? {
        let entry = entry?;
        if entry.path().join("src/main.rs").is_file() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}
