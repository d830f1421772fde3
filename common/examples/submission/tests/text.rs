//! What is code, and what is a comment or a literal.

use super::{assert_refused, expanded, with_extra, Part, EXTRA, NEXT};
use std::io;

/// Each of these, if it is cut in the wrong place, leaves a quote or a bracket open.
const TRAPS: [&str; 21] = [
    r#""\"(""#,
    r#""\\""#,
    r#"b"/* (""#,
    r#""ș\ș(""#,
    r#"r"\""#,
    r#"br"\""#,
    r#"cr"\""#,
    r###"r##""#(""##"###,
    r#"bar"\"(""#,
    r#"'r"\"(""#,
    r#"'"'"#,
    r"('\'','(','\\')",
    r"('ș','(')",
    r"(b'}',b'{')",
    "f::<'a>('a')",
    "('a,')')",
    "(r#fn, r)",
    "a/(b)",
    "a:(b)",
    "/* \" /* ( */ ' /*/ [ */ **/",
    "// \" ( /*\n",
];

fn without_comments(main: &str) -> io::Result<String> {
    expanded(&[("main.rs", main)], Part::Common)
}

#[test]
fn every_comment_and_literal_ends_where_rustc_ends_it() -> io::Result<()> {
    for trap in TRAPS {
        let item = format!("m!({trap});\n");
        let main = format!("{item}#[cfg(test)]\n{item}mod extra;\n");
        assert_eq!(with_extra(&main)?, format!("{item}{EXTRA}"));
    }
    Ok(())
}

#[test]
fn each_of_rustcs_blanks_parts_words_and_items() -> io::Result<()> {
    for blank in "\t\n\u{b}\u{c}\r \u{85}\u{200e}\u{200f}\u{2028}\u{2029}".chars() {
        let test = format!("#[cfg({blank}test)]\nfn f() {{}}{blank}");
        assert_eq!(with_extra(&format!("{test}{NEXT}"))?, NEXT, "{blank:?}");
        let module = with_extra(&format!("mod{blank}extra{blank};"))?;
        assert_eq!(module, EXTRA, "{blank:?}");
    }
    Ok(())
}

#[test]
fn no_other_character_is_a_blank() -> io::Result<()> {
    // rustc refuses these spaces, so the single file must not hide them.
    for space in ['\u{a0}', '\u{2003}', '\u{200b}', '\u{3000}', '\u{feff}'] {
        let next = format!("{space}{NEXT}");
        assert_eq!(with_extra(&format!("#[cfg(test)]\nfn f() {{}}{next}"))?, next);
        let files = [("main.rs", "mod extra;"), ("extra.rs", &format!("{NEXT}{space}"))];
        let expected = format!("mod extra {{\n{NEXT}{space}\n}} // mod extra\n");
        assert_eq!(expanded(&files, Part::Problem)?, expected);
    }
    Ok(())
}

#[test]
fn a_name_may_hold_more_than_letters_and_digits() -> io::Result<()> {
    // Unicode allows a script P to start a name, and a middle dot to continue one.
    for next in ["\u{2118}!();", "as\u{b7}is!();"] {
        assert_eq!(with_extra(&format!("#[cfg(test)]\nfn f() {{}}\n{next}"))?, next);
    }
    Ok(())
}

#[test]
fn a_block_comment_is_never_code() -> io::Result<()> {
    let main = format!("/*\n    mod old;\n#[cfg(test)]\n// */\n{NEXT}");
    assert_eq!(with_extra(&main)?, main);
    assert_eq!(without_comments(&main)?, main);
    Ok(())
}

#[test]
fn a_string_is_never_changed() -> io::Result<()> {
    for (open, close) in [("\"", "\""), ("r#\"", "\"#")] {
        let main =
            format!("const S: &str = {open}\n// a\nmod b;\n#[cfg(test)]\nuse c;\n{close};\n");
        assert_eq!(without_comments(&main)?, main);
    }
    Ok(())
}

#[test]
fn a_doc_comment_stays_only_where_a_macro_can_read_it() -> io::Result<()> {
    for (open, close) in [("help! {", "}"), ("help! /**/ ([", "]);"), ("macro_rules! m {", "}")] {
        let docs = "//! Read.\n/// Read.\n";
        let main = format!("{open}\n// Not read.\n{docs}{close}\nenum E {{\n/// Not read.\n}}\n");
        assert_eq!(without_comments(&main)?, format!("{open}\n{docs}{close}\nenum E {{\n}}\n"));
    }
    Ok(())
}

#[test]
fn a_file_may_end_in_a_comment() -> io::Result<()> {
    let files = [("main.rs", "mod extra;"), ("extra.rs", "// (")];
    assert_eq!(expanded(&files, Part::Problem)?, "mod extra {\n// (\n} // mod extra\n");
    Ok(())
}

#[test]
fn what_is_left_open_is_refused_with_its_line() {
    let open_text = "this comment or literal is never closed";
    for (broken, message) in [
        ("/* /* */\n", open_text),
        ("\"\\\"\n", open_text),
        ("\"\\", open_text),
        ("r#\"\"\n", open_text),
        ("'\\n\n", open_text),
        ("fn f() {\n()\n", "this `{` is never closed"),
        ("}", "this `}` matches no bracket"),
        ("(]", "this `]` matches no bracket"),
    ] {
        let main = format!("/*\n*/\n{broken}");
        assert_refused(with_extra(&main), &format!("main.rs:3: {message}"));
    }
}

#[test]
fn a_shebang_line_is_dropped() -> io::Result<()> {
    assert_eq!(with_extra("#!/bin/run it's \"(\nmod extra;\n")?, format!("\n{EXTRA}"));
    assert_eq!(with_extra("#!")?, "");
    Ok(())
}

#[test]
fn a_byte_order_mark_makes_no_difference_whatever_the_first_line_is() -> io::Result<()> {
    for start in ["", "//! Head.\n", "mod inner;\n", "#[cfg(test)]\nmod tests;\n"] {
        for part in [Part::Problem, Part::Common] {
            let marked_with = |mark: &str| {
                let main = format!("{mark}mod outer;\n");
                let outer = format!("{mark}{start}{NEXT}");
                let files = [("main.rs", &*main), ("outer.rs", &outer), ("outer/inner.rs", mark)];
                expanded(&files, part)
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
