//! `cargo submission NAME` prints a problem and `common` as one source file.
//!
//! It only concatenates, and relies on rustfmt's layout instead of parsing Rust.
//! It builds on Rust 1.63, like the code that it prints.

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
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if line == "#[cfg(test)]" {
            // The item ends at the first unindented line that closes something.
            lines.find(|line| !line.starts_with(' ') && line.ends_with([';', '}']));
        } else if let Some((heading, name)) = declared_module(line) {
            let children = folder.join(name);
            let file = match children.with_extension("rs") {
                file if file.exists() => file,
                _ => children.join("mod.rs"),
            };
            text += &module(heading, &expand(&file, &children, comments)?);
        } else if comments == Comments::Keep || !line.trim_start().starts_with("//") {
            text += line;
            text += "\n";
        }
    }
    Ok(text)
}

/// Splits `pub mod name;` into `pub mod name` and `name`.
fn declared_module(line: &str) -> Option<(&str, &str)> {
    let heading = line.strip_suffix(';')?;
    let (visibility, name) = heading.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some((heading, name))
}

/// The body is not indented: that would change its multi-line strings.
fn module(heading: &str, body: &str) -> String {
    format!("{heading} {{\n{}\n}} // {heading}\n", body.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_in_modules_drops_tests_and_comments_and_names_a_missing_file() -> io::Result<()> {
        let folder = env::temp_dir().join(format!("submission-test-{}", std::process::id()));
        fs::create_dir_all(folder.join("outer"))?;
        for (file, text) in [
            (
                "main.rs",
                "// a mod here;\npub mod outer;\n#[cfg(test)]\nmod absent;\nfn last() {}\n",
            ),
            ("outer/mod.rs", "mod inner;\n#[cfg(test)]\nmod tests {\n    use x;\n}\n"),
            (
                "outer/inner.rs",
                "//! Head.\r\n\r\nfn f() {\r\n    // Why.\r\n    g(\"//\") // Tail.\r\n}\r\n",
            ),
        ] {
            fs::write(folder.join(file), text)?;
        }
        let main = folder.join("main.rs");
        let end = "    g(\"//\") // Tail.\n}\n} // mod inner\n} // pub mod outer\nfn last() {}\n";
        let kept =
            "// a mod here;\npub mod outer {\nmod inner {\n//! Head.\n\nfn f() {\n    // Why.\n";
        assert_eq!(expand(&main, &folder, Comments::Keep)?, format!("{kept}{end}"));
        let dropped = "pub mod outer {\nmod inner {\nfn f() {\n";
        assert_eq!(expand(&main, &folder, Comments::Drop)?, format!("{dropped}{end}"));
        fs::remove_dir_all(&folder)?;

        let error = expand(&main, &folder, Comments::Keep).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}: ", main.display())), "{error}");
        Ok(())
    }
}
