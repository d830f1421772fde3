//! What the tool makes of source files, as people write them.

mod both_builds;
mod crate_paths;
mod macros;
mod modules;
mod paths;
mod test_items;
mod text;
mod whole_file;

use super::{expand, single_file, Part};
use std::path::{Path, MAIN_SEPARATOR};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process};

/// The item after the one under test. It must come through whole.
const NEXT: &str = "fn next() {\n    body();\n}\n";
/// What `mod extra;` becomes in `with_extra`.
const EXTRA: &str = "mod extra {\nfn help() {}\n} // mod extra\n";
/// What comes before the text of `common`.
const COMMON_START: &str = "#[cfg_attr(all(unix, windows), rustfmt::skip)]\npub mod common {\n";
/// What may follow a line's code. Many look like code themselves.
const TAILS: [&str; 14] = [
    "",
    " \t",
    " // helpers",
    "// helpers",
    "\t// helpers ",
    " // a mod b;",
    " // {}",
    " // see f(",
    " // 5\" wide, as in http://example;",
    " // not a /* block",
    " /* helpers */",
    "/* a; // b; */ ",
    " /* one */ /* two */ // three;",
    " /* outer /* inner */ outer */",
];

/// Expands the first of `files`, which are pairs of a path and a text.
fn expanded(files: &[(&str, &str)], part: Part) -> io::Result<String> {
    in_folder(files, |folder| expand(&folder.join(files[0].0), part))
}

/// Runs `tool` on a temporary folder that holds `files`. An error names them without that folder.
fn in_folder(
    files: &[(&str, impl AsRef<[u8]>)],
    tool: impl FnOnce(&Path) -> io::Result<String>,
) -> io::Result<String> {
    static FOLDERS: AtomicUsize = AtomicUsize::new(0);
    let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
    let folder = env::temp_dir().join(format!("submission-test-{}-{number}", process::id()));
    for (file, text) in files {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)?;
    }
    let text = tool(&folder);
    fs::remove_dir_all(&folder)?;
    text.map_err(|error| {
        let message = error.to_string().replace(&*folder.join("").to_string_lossy(), "");
        io::Error::new(error.kind(), message.replace(MAIN_SEPARATOR, "/"))
    })
}

/// Expands `main`, beside a module `extra`.
fn with_extra(main: &str) -> io::Result<String> {
    expanded(&[("main.rs", main), ("extra.rs", "fn help() {}\n")], Part::Problem)
}

/// The single file of a problem whose `common` is `library`.
fn bundled(main: &str, library: &str) -> io::Result<String> {
    let files = [("problem/src/main.rs", main), ("common/src/lib.rs", library)];
    in_folder(&files, |workspace| single_file(workspace, "problem"))
}

/// Asserts that `library` stands in the single file as `expected`.
#[track_caller]
fn assert_becomes(library: &str, expected: &str) {
    let file = format!("{COMMON_START}{expected}\n}} // pub mod common\n\n");
    assert_eq!(bundled("", library).unwrap(), file);
}

#[track_caller]
fn assert_refused(outcome: io::Result<String>, ending: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.ends_with(ending), "{error}");
}

#[test]
fn fills_in_modules_and_drops_tests_and_comments() -> io::Result<()> {
    let files = [
        ("main.rs", "// a mod here;\npub mod outer;\n#[cfg(test)]\nmod absent;\nfn last() {}\n"),
        ("outer/mod.rs", "mod inner;\n#[cfg(test)]\nmod tests {\n    use x;\n}\n"),
        (
            "outer/inner.rs",
            "//! Head.\r\n\r\nfn f() {\r\n    // Why.\r\n    g(\"//\") // Tail.\r\n}\r\n",
        ),
    ];
    let end = "    g(\"//\") // Tail.\n}\n} // mod inner\n} // pub mod outer\nfn last() {}\n";
    let kept = "// a mod here;\npub mod outer {\nmod inner {\n//! Head.\n\nfn f() {\n    // Why.\n";
    assert_eq!(expanded(&files, Part::Problem)?, format!("{kept}{end}"));
    let dropped = "pub mod outer {\nmod inner {\nfn f() {\n";
    assert_eq!(expanded(&files, Part::Common)?, format!("{dropped}{end}"));
    Ok(())
}

#[test]
fn a_comment_that_runs_on_to_the_next_line_keeps_its_start() -> io::Result<()> {
    let rest = format!("/* one,\ntwo */\n{NEXT}");
    assert_eq!(with_extra(&format!("mod extra; {rest}"))?, format!("{EXTRA}{rest}"));
    assert_eq!(with_extra(&format!("#[cfg(test)]\nmod tests; {rest}"))?, rest);
    Ok(())
}

#[test]
fn the_next_item_may_start_on_the_same_line() -> io::Result<()> {
    for start in ["", "/// Its doc.\n", "/** Its doc. */ "] {
        let next = format!("{start}{NEXT}");
        assert_eq!(with_extra(&format!("mod extra; {next}"))?, format!("{EXTRA}{next}"));
        assert_eq!(with_extra(&format!("#[cfg(test)] fn f() {{}} {next}"))?, next);
    }
    Ok(())
}
