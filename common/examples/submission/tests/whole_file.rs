//! How a problem and `common` are put together.

use super::in_folder;
use crate::single_file;
use std::io;

fn bundled(main: &str, library: &str) -> io::Result<String> {
    let files = [("problem/src/main.rs", main), ("common/src/lib.rs", library)];
    in_folder(&files, |workspace| single_file(workspace, "problem"))
}

/// Asserts that `library` stands in the single file as `expected`.
#[track_caller]
fn assert_becomes(library: &str, expected: &str) {
    let file = format!("\npub mod common {{\n{expected}\n}} // pub mod common\n");
    assert_eq!(bundled("", library).unwrap(), file);
}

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
