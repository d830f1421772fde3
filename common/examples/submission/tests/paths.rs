//! Where a `#[path]` leads, by rustc's rules.

use super::{assert_refused, expanded, with_extra, Part, EXTRA, NEXT};
use std::io;

/// Each of these holds an `x.rs`, so that a wrong rule finds a wrong file.
const FOLDERS: [&str; 11] =
    ["", "a/", "a/d/", "a/i/", "a/i/d/", "d/", "d/a/", "d/i/", "d/p/", "i/", "i/d/"];

/// Asserts that `sources` take in the `x.rs` that is `expected`, and no other.
#[track_caller]
fn assert_takes(sources: &[(&str, &str)], expected: &str) {
    let candidates = FOLDERS.map(|folder| (format!("{folder}x.rs"), format!("// = {folder}x.rs")));
    let mut files = sources.to_vec();
    files.extend(candidates.iter().map(|(path, text)| (path.as_str(), text.as_str())));
    let text = expanded(&files, Part::Problem).unwrap();
    let taken: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("// = ")).collect();
    assert_eq!(taken, [expected], "{sources:?}");
}

#[test]
fn a_path_may_name_the_usual_file() -> io::Result<()> {
    for path in ["extra.rs", "./extra.rs", "extra/mod.rs"] {
        let main = format!("#[path = \"{path}\"]\nmod extra;\n");
        let files = [("main.rs", &*main), (path, "fn help() {}")];
        assert_eq!(expanded(&files, Part::Problem)?, EXTRA);
    }
    Ok(())
}

#[test]
fn two_problems_share_a_file_and_its_modules_without_their_tests() -> io::Result<()> {
    let main = "#[path = \"../../algo/numbers.rs\"]\nmod numbers;\n";
    for problem in ["first/src/main.rs", "second/src/main.rs"] {
        let files = [
            (problem, main),
            ("algo/numbers.rs", "mod extra;\n#[cfg(test)]\nmod tests;\n"),
            ("algo/extra.rs", "fn help() {}\n#[cfg(test)]\nmod tests {}\n"),
            ("algo/numbers/extra.rs", "fn wrong() {}"),
        ];
        let expected = format!("mod numbers {{\n{EXTRA}}} // mod numbers\n");
        assert_eq!(expanded(&files, Part::Problem)?, expected);
    }
    Ok(())
}

#[test]
fn the_kind_of_file_decides_where_a_path_starts() {
    // What a source takes when it is in `a.rs`, and when it is in `a/mod.rs`.
    for (source, from_plain_file, from_mod_file) in [
        (r#"#[path = "x.rs"] mod m;"#, "x.rs", "a/x.rs"),
        (r#"#[path = "d/x.rs"] mod x;"#, "d/x.rs", "a/d/x.rs"),
        (r#"mod i { #[path = "x.rs"] mod m; }"#, "a/i/x.rs", "a/i/x.rs"),
        (r#"mod i { #[path = "../x.rs"] mod m; }"#, "a/x.rs", "a/x.rs"),
        (r#"fn f() { #[path = "x.rs"] mod m; }"#, "x.rs", "a/x.rs"),
        (r#"fn f() { mod i { #[path = "x.rs"] mod m; } }"#, "i/x.rs", "a/i/x.rs"),
        (r#"mod i { fn f() { #[path = "x.rs"] mod m; } }"#, "a/i/x.rs", "a/i/x.rs"),
    ] {
        assert_takes(&[("main.rs", "mod a;"), ("a.rs", source)], from_plain_file);
        assert_takes(&[("main.rs", "mod a;"), ("a/mod.rs", source)], from_mod_file);
    }
}

#[test]
fn a_path_on_an_inline_module_names_the_folder_of_its_modules() {
    for (source, expected) in [
        (r#"#[path = "d"] mod i { mod x; }"#, "d/x.rs"),
        (r#"#[path = ""] mod i { mod x; }"#, "x.rs"),
        (r#"#[path = "d/"] mod i { #[path = "x.rs"] mod m; }"#, "d/x.rs"),
        (r#"#[path = "d"] mod m { mod i { mod x; } }"#, "d/i/x.rs"),
        (r#"mod i { #[path = "d"] mod m { mod x; } }"#, "a/i/d/x.rs"),
        (r#"fn f() { #[path = "d"] mod i { mod x; } }"#, "d/x.rs"),
        (r#"mod i { #![allow(unused)] /*! Doc. */ #![path = "d"] mod x; }"#, "d/x.rs"),
        (r#"#[allow(unused)] mod i { #![path = "d"] mod x; }"#, "d/x.rs"),
        (r#"mod i { #![allow(unused)] #[path = "d"] mod m {} mod x; }"#, "a/i/x.rs"),
    ] {
        assert_takes(&[("main.rs", "mod a;"), ("a.rs", source)], expected);
    }
}

#[test]
fn a_file_that_a_path_names_has_its_modules_beside_it() {
    for (source, expected) in [
        ("mod x;", "d/x.rs"),
        ("mod i { mod x; }", "d/i/x.rs"),
        (r#"#[path = "../x.rs"] mod m;"#, "x.rs"),
    ] {
        assert_takes(&[("main.rs", r#"#[path = "d/p.rs"] mod a;"#), ("d/p.rs", source)], expected);
    }
    // Even if it is the usual file.
    assert_takes(&[("main.rs", r#"#[path = "a.rs"] mod a;"#), ("a.rs", "mod x;")], "x.rs");
}

#[test]
fn a_path_may_be_written_in_any_way() -> io::Result<()> {
    for attributes in [
        r#"#[path=r"d/x.rs"]"#,
        r###"# [ r#path /**/ = r##"d/x.rs"## ]"###,
        r#"#[allow(unused)] /** Doc. */ #[path = "d/x.rs"] #[macro_use] pub(crate)"#,
    ] {
        assert_takes(&[("main.rs", &format!("{attributes} mod x;"))], "d/x.rs");
    }
    for literal in [r#""d\\x.rs""#, r#"r"d\x.rs""#] {
        let attribute = format!("#[path = {literal}] ");
        let files = [("main.rs", &*format!("{attribute}mod extra;")), (r"d\x.rs", "fn help() {}")];
        assert_eq!(expanded(&files, Part::Problem)?, EXTRA);
    }
    Ok(())
}

#[test]
fn a_modules_path_is_left_out_and_all_else_is_kept() -> io::Result<()> {
    let path = r#"#[path = "extra.rs"]"#;
    for (written, kept) in [
        ("    @\n    ", "    "),
        (
            "/// Doc.\n#[allow(unused)]\n@\n#[macro_use]\n",
            "/// Doc.\n#[allow(unused)]\n#[macro_use]\n",
        ),
        ("@ // Why.\n", "// Why.\n"),
        ("# [ r#path /**/ = r\"extra.rs\" ] @", ""),
        (
            "#[doc = \"#[path]\"] @ #[tool::path = \"\"] ",
            "#[doc = \"#[path]\"] #[tool::path = \"\"] ",
        ),
        ("@ #[cfg_attr(test, path = \"t.rs\")] ", "#[cfg_attr(test, path = \"t.rs\")] "),
    ] {
        let main = written.replace('@', path) + "mod extra;";
        assert_eq!(with_extra(&main)?, format!("{kept}{EXTRA}"));
    }
    Ok(())
}

#[test]
fn an_inline_modules_path_is_left_out_too() -> io::Result<()> {
    for (opening, kept) in [
        (r#"#[path = "."] #[macro_use] pub(crate) mod m {"#, "#[macro_use] pub(crate) mod m {"),
        (r#"mod m { #![path = "."] #![allow(unused)]"#, "mod m { #![allow(unused)]"),
    ] {
        assert_eq!(with_extra(&format!("{opening} mod extra; }}"))?, format!("{kept} {EXTRA}}}"));
    }
    Ok(())
}

#[test]
fn the_first_path_counts() {
    for main in [
        r#"#[path = "d/x.rs"] #[path = "i/x.rs"] mod x;"#,
        r#"#[path = "d/x.rs"] #[cfg_attr(unix, path = "i/x.rs")] mod x;"#,
        r#"#[path = "d"] mod m { #![path = "i"] mod x; }"#,
    ] {
        assert_takes(&[("main.rs", main)], "d/x.rs");
    }
}

#[test]
fn a_path_that_is_not_the_modules_own_leads_nowhere() {
    for start in [
        r#"#[cfg(not(path = "d/x.rs"))]"#,
        r#"#[cfg_attr(path = "d/x.rs", allow(unused))]"#,
        r#"#[cfg_attr(unix, tool(a, path = "d/x.rs"))]"#,
        r#"#[tool::path = "d/x.rs"]"#,
        r#"#[path = "d"] mod i {}"#,
        r#"mod i { fn f() { let path = "d"; } }"#,
    ] {
        assert_takes(&[("main.rs", &format!("{start} mod x;"))], "x.rs");
    }
}

#[test]
fn a_path_for_tests_alone_does_not_count() {
    assert_takes(&[("main.rs", r#"#[cfg_attr(test, path = "d/x.rs")] mod x;"#)], "x.rs");
}

#[test]
fn a_path_that_the_tool_cannot_be_sure_of_is_refused() {
    let conditional = "this `path` is under `cfg_attr`, so this tool cannot tell if it applies";
    let unreadable = "this `path` must be one string, with no escape but a doubled backslash";
    let whole_file = "a `path` at the top of a file is not followed; put it on the `mod`";
    for (main, message) in [
        ("#[cfg_attr(unix,\npath = \"extra.rs\")] mod extra;", conditional),
        ("\n#[cfg_attr(not(test), doc = \"\", path = \"a\")] mod m {}", conditional),
        ("\n#[cfg_attr(any(a, b), cfg_attr(c, path = \"a\"))] mod extra;", conditional),
        ("\n#[cfg_attr(unix, path = \"a\")] #[path = \"extra.rs\"] mod extra;", conditional),
        ("mod m {\n#![cfg_attr(unix, path = \"a\")] }", conditional),
        ("fn f() {\n#[cfg_attr(unix, path = \"extra.rs\")] mod extra; }", conditional),
        ("\n#[path = concat!(\"extra\", \".rs\")] mod extra;", unreadable),
        ("\n#[path = \"extra\\x2ers\"] mod extra;", unreadable),
        ("\n#[path = br\"extra.rs\"] mod extra;", unreadable),
        ("\n#[path =] mod extra;", unreadable),
        ("//! Head.\n#![path = \"a/b.rs\"] mod extra;", whole_file),
    ] {
        assert_refused(with_extra(main), &format!("main.rs:2: {message}"));
    }
}

#[test]
fn a_module_that_includes_itself_is_refused() {
    for (last, file) in [
        ("#[path = \"b.rs\"]\nmod again;", "a/b.rs"),
        ("#[path = \"../a/./b.rs\"]\nmod again;", "a/../a/./b.rs"),
        ("#[path = \"../main.rs\"]\nmod again;", "a/../main.rs"),
        ("#[path = \"..\"] mod up {\nmod again; }", "a/../again.rs"),
        ("fn f() { #[path = \"b.rs\"]\nmod again; }", "a/b.rs"),
    ] {
        let files = [
            ("main.rs", "mod again;"),
            ("again.rs", "#[path = \"a\"] mod a { mod b; }"),
            ("a/b.rs", last),
        ];
        let message = format!("a/b.rs:2: module `again` makes {file} include itself");
        assert_refused(expanded(&files, Part::Problem), &message);
    }
}

#[test]
fn a_file_may_serve_two_modules() -> io::Result<()> {
    let attribute = "#[path = \"extra.rs\"]\n";
    let text =
        with_extra(&format!("mod extra;\nmod m {{ #![path = \".\"] {attribute}mod extra; }}"))?;
    assert_eq!(text, format!("{EXTRA}mod m {{  {EXTRA}}}"));
    Ok(())
}

#[test]
fn a_module_in_any_block_is_filled_in() -> io::Result<()> {
    for (before, after) in [
        ("fn f() {", "}"),
        ("fn f() -> ! { #![allow(unused)] ", " loop {} }"),
        ("fn f() { #[allow(unused)] mod a {} ", " g(); }"),
        ("fn f() { #[cfg(test)] g(); if a {} ", " #[cfg(test)] g() }"),
        ("fn f() { if !({ ", " true }) {} }"),
        ("impl S { fn f() { g(|| { ", " }) } }"),
        ("const A: [u8; { ", " 1 }] = [0];"),
    ] {
        let with = |module| format!("{before}{module}{after}\n{NEXT}");
        assert_eq!(with_extra(&with("#[path = \"extra.rs\"] mod extra;"))?, with(EXTRA));
    }
    Ok(())
}

#[test]
fn a_test_module_in_a_block_is_dropped() -> io::Result<()> {
    let main = "fn f() { a(); #[cfg(test)] #[path = \"absent.rs\"] mod tests; b() }";
    assert_eq!(with_extra(main)?, "fn f() { a(); b() }");
    Ok(())
}

#[test]
fn a_module_in_a_block_needs_a_path() {
    for main in ["fn f() {\nmod extra; }", "fn f() { mod i {\nmod extra; } }"] {
        let message = "main.rs:2: module `extra` is in a block, so rustc wants a `#[path]` on it";
        assert_refused(with_extra(main), message);
    }
}
