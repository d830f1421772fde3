//! `cargo submission NAME` prints a problem and `common` as one source file.
//!
//! It only concatenates, and relies on rustfmt's layout instead of parsing Rust.
//! It builds on Rust 1.63, like the code that it prints.

#[path = "submission/layout.rs"]
mod layout;
#[cfg(test)]
#[path = "submission/tests.rs"]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// What becomes of the comments that fill a whole line.
#[derive(Clone, Copy, PartialEq)]
enum Comments {
    Keep,
    Drop,
}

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
    let solution = workspace.join(name).join("src");
    let common = workspace.join("common/src");
    let mut text = expand(&solution.join("main.rs"), &solution, Comments::Keep)?;
    // Judges limit a file's size, and a reason written in `common` should not count towards it.
    let library = expand(&common.join("lib.rs"), &common, Comments::Drop)?;
    text += "\n";
    // A public module, so that what this problem leaves unused raises no warning.
    text += &module("pub mod common", &library);
    io::stdout().write_all(text.as_bytes()).map_err(naming("stdout".as_ref()))?;
    Ok(None)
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

/// The text of `file` without its tests, and with its modules filled in from `folder`.
fn expand(file: &Path, folder: &Path, comments: Comments) -> io::Result<String> {
    let source = fs::read_to_string(file).map_err(naming(file))?;
    let mut text = String::new();
    // rustc accepts a byte-order mark only at the start of a file.
    let mut lines = source.strip_prefix('\u{feff}').unwrap_or(&source).lines();
    while let Some(line) = lines.next() {
        // A removed line may open a longer comment. That stays, or its rest would become code.
        let kept = if layout::code(line) == "#[cfg(test)]" {
            layout::skip_item(&mut lines).and_then(layout::unclosed_comment)
        } else if let Some((heading, name)) = layout::declared_module(line) {
            let children = folder.join(name);
            let file = match children.with_extension("rs") {
                file if file.exists() => file,
                _ => children.join("mod.rs"),
            };
            text += &module(heading, &expand(&file, &children, comments)?);
            layout::unclosed_comment(line)
        } else {
            (comments == Comments::Keep || !line.trim_start().starts_with("//")).then_some(line)
        };
        if let Some(kept) = kept {
            text += kept;
            text += "\n";
        }
    }
    Ok(text)
}

/// The body is not indented: that would change its multi-line strings.
fn module(heading: &str, body: &str) -> String {
    format!("{heading} {{\n{}\n}} // {heading}\n", body.trim())
}
