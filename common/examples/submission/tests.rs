//! What the tool makes of source files, as people write them.

use super::{expand, Comments};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process};

/// The item after the one under test. It must come through whole.
const NEXT: &str = "fn next() {\n    body();\n}\n";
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
/// Items as rustfmt lays them out. Each `@` is a place for a tail.
const TEST_ITEMS: [&str; 14] = [
    "mod tests;@",
    "mod tests {@\n    use super::*;@\n    fn f() {@\n    }@\n}@",
    "mod tests {@\n\tuse super::*;@\n}@",
    "mod tests {@\n    const INPUT: &str = \"2\n3 4\n\";@\n}@",
    "// Slow;\n#[allow(unused)]@\nfn f() {}@",
    "fn f() { /* nothing */ }@",
    "fn f(@\n    a: u8,@\n) -> u8@\nwhere@\n    u8: Copy,@\n{@\n    g();@\n}@",
    "const LIST: [u8; 1] = [@\n    { 1 },@\n];@",
    "const WRAPPED: u8 =@\n    1;@",
    "const QUOTE: char = '\"';@",
    "const SLASHES: &str = \"a // b /* c\";@",
    "const ESCAPED: &str = \"a\\\"//b\";@",
    "const ADDRESS: &str = \"see\nhttp://example\";@",
    "use std::{@\n    fs,@\n    io,@\n};@",
];

/// Expands the `main.rs` among `files`, which are pairs of a path and a text.
fn expanded(files: &[(&str, &str)], comments: Comments) -> io::Result<String> {
    static FOLDERS: AtomicUsize = AtomicUsize::new(0);
    let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
    let folder = env::temp_dir().join(format!("submission-test-{}-{number}", process::id()));
    fs::create_dir_all(folder.join("outer"))?;
    for (file, text) in files {
        fs::write(folder.join(file), text)?;
    }
    let text = expand(&folder.join("main.rs"), &folder, comments);
    fs::remove_dir_all(&folder)?;
    text
}

/// Expands `main`, beside a module `extra`.
fn with_extra(main: &str) -> io::Result<String> {
    expanded(&[("main.rs", main), ("extra.rs", "fn help() {}\n")], Comments::Keep)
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
    assert_eq!(expanded(&files, Comments::Keep)?, format!("{kept}{end}"));
    let dropped = "pub mod outer {\nmod inner {\nfn f() {\n";
    assert_eq!(expanded(&files, Comments::Drop)?, format!("{dropped}{end}"));
    Ok(())
}

#[test]
fn a_missing_file_is_named() {
    let folder = env::temp_dir().join(format!("submission-test-{}-absent", process::id()));
    let main = folder.join("main.rs");
    let error = expand(&main, &folder, Comments::Keep).unwrap_err().to_string();
    assert!(error.starts_with(&format!("{}: ", main.display())), "{error}");

    let error = with_extra("mod absent; // helpers\n").unwrap_err().to_string();
    assert!(error.contains("absent") && error.contains("mod.rs: "), "{error}");
}

#[test]
fn a_module_is_filled_in_whatever_ends_its_line() -> io::Result<()> {
    for heading in ["mod extra", "pub mod extra", "pub(crate) mod extra"] {
        let expected = format!("{heading} {{\nfn help() {{}}\n}} // {heading}\n{NEXT}");
        for tail in TAILS {
            assert_eq!(with_extra(&format!("{heading};{tail}\n{NEXT}"))?, expected, "{tail}");
        }
    }
    Ok(())
}

#[test]
fn a_line_that_only_mentions_a_module_is_kept() -> io::Result<()> {
    for code in ["pub fn f() {}", "pub const S: &str = \"a mod b\";", "pub use m::powmod as p;"] {
        for tail in TAILS {
            let main = format!("{code}{tail}\n// mod extra;{tail}\n");
            assert_eq!(with_extra(&main)?, main);
        }
    }
    Ok(())
}

#[test]
fn a_test_item_and_no_more_is_dropped_whatever_ends_its_lines() -> io::Result<()> {
    for item in TEST_ITEMS {
        for tail in TAILS {
            let main = format!("#[cfg(test)]@\n{item}\n{NEXT}").replace('@', tail);
            assert_eq!(with_extra(&main)?, NEXT, "{main}");
        }
    }
    Ok(())
}

#[test]
fn a_comment_that_runs_on_to_the_next_line_keeps_its_start() -> io::Result<()> {
    let rest = format!("/* one,\ntwo */\n{NEXT}");
    let module = "mod extra {\nfn help() {}\n} // mod extra\n";
    assert_eq!(with_extra(&format!("mod extra; {rest}"))?, format!("{module}{rest}"));
    assert_eq!(with_extra(&format!("#[cfg(test)]\nmod tests; {rest}"))?, rest);
    Ok(())
}

#[test]
fn a_byte_order_mark_makes_no_difference_whatever_the_first_line_is() -> io::Result<()> {
    for start in ["", "//! Head.\n", "mod inner;\n", "#[cfg(test)]\nmod tests;\n"] {
        for comments in [Comments::Keep, Comments::Drop] {
            let marked_with = |mark: &str| {
                let main = format!("{mark}mod outer;\n");
                let outer = format!("{mark}{start}{NEXT}");
                let files = [("main.rs", &*main), ("outer.rs", &outer), ("outer/inner.rs", mark)];
                expanded(&files, comments)
            };
            assert_eq!(marked_with("\u{feff}")?, marked_with("")?);
        }
    }
    Ok(())
}

#[test]
fn a_mark_that_does_not_start_the_file_is_kept() -> io::Result<()> {
    let main = "const MARK: &str = \"\n\u{feff}\";\n";
    assert_eq!(with_extra(main)?, main);
    Ok(())
}
