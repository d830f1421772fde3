//! How a problem and `common` are put together.

use super::both_builds::assert_prints;
use super::{assert_becomes, bundled, COMMON_START};
use std::io;

#[test]
fn the_solution_stays_as_written_and_only_common_is_shortened() -> io::Result<()> {
    let item = "/// Doc.\nfn f() {\n    // Why.\n    g(); // Tail.\n}\n";
    let source = format!("//! Head.\n\n{item}#[cfg(test)]\nmod tests {{}}\n");
    let common = format!("{COMMON_START}fn f() {{\n\tg(); // Tail.\n}}\n}} // pub mod common\n");
    assert_eq!(bundled(&source, &source)?, format!("//! Head.\n\n{common}\n{item}"));
    Ok(())
}

#[test]
fn common_stands_between_the_opening_and_the_whole_first_item() -> io::Result<()> {
    let common = bundled("", "fn shared() {}")?;
    let openings = [
        "",
        "//! Idea.\n//!\n//! Proof.\n\n",
        "// Idea.\n\n//// Proof.\n",
        "/*! Idea. fn f() {} */ ",
        "/* Idea. */ /**/ /*** Proof. */\n",
        "#![allow(unused)]",
        "//! Idea.\n#![allow(unused)] // Why.\n# ! [doc = \"]\"]\n//! Proof.\n\n",
    ];
    let items = [
        "use common::Input;\n",
        "/// Doc.\n// Why.\n#[inline]\nfn f() {}\n",
        "/** Doc. */ struct S;",
        "#[macro_use]\n/// Doc.\nmod library {\n//! Head.\n#![allow(unused)]\n}\n",
        "m![];\n",
    ];
    for opening in openings {
        for item in items {
            let file = bundled(&format!("{opening}{item}"), "fn shared() {}")?;
            assert_eq!(file, format!("{opening}{common}{item}"));
        }
    }
    Ok(())
}

#[test]
fn the_attribute_for_rustfmt_clashes_with_no_name_of_the_problem() -> io::Result<()> {
    for items in ["mod rustfmt {}", "use library::*; mod library { pub mod rustfmt {} }"] {
        let main = format!("use common::*; {items} fn main() {{ print!(\"{{}}\", M) }}");
        assert_prints(&main, "pub const M: u32 = 42;", "42")?;
    }
    Ok(())
}

#[test]
fn only_whole_steps_of_indentation_become_tabs() {
    assert_becomes("m!(\n        a    b\n      c\n   d\n);", "m!(\n\t\ta    b\n\t  c\n   d\n);");
}

#[test]
fn a_literal_or_a_comment_keeps_its_spaces() {
    for (open, close) in [("\"", "\""), ("r#\"", "\"#"), ("b\"\\", "\""), ("/**", "*/")] {
        let text = format!("{open}\n    a\n    {close}    b");
        assert_becomes(&format!("m!(\n    {text}\n);"), &format!("m!(\n\t{text}\n);"));
    }
}
