//! How a problem and `common` are put together.

use super::{assert_becomes, bundled};
use std::io;

#[test]
fn the_solution_comes_first_as_written_and_only_common_is_shortened() -> io::Result<()> {
    let code = "//! Head.\n\n/// Doc.\nfn f() {\n    // Why.\n    g(); // Tail.\n}\n";
    let source = format!("{code}#[cfg(test)]\nmod tests {{}}\n");
    let common = "pub mod common {\nfn f() {\n\tg(); // Tail.\n}\n} // pub mod common\n";
    assert_eq!(bundled(&source, &source)?, format!("{code}\n{common}"));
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
