//! Which macros are refused, and how far the others reach.

use super::both_builds::assert_prints;
use super::{assert_becomes, assert_refused, bundled, in_folder};
use crate::single_file;
use std::io;

const MACRO: &str = "macro_rules! m { () => {} }";
const REFUSAL: &str = "a macro that `common` exports cannot be bundled; move it into a library \
                       file that the problem declares with `#[macro_use]` and `#[path]`";

#[test]
fn any_way_of_exporting_from_common_is_refused_at_its_line() {
    for export in [
        "#[macro_export] MACRO",
        "# [ /* why */ r#macro_export ] MACRO",
        "#[macro_export(local_inner_macros)] MACRO",
        "#[cfg(debug_assertions)] #[macro_export] MACRO",
        "#[cfg_attr(unix, allow(unused), macro_export)] MACRO",
        "mod inline { #[macro_export] MACRO }",
        "fn f() { #[macro_export] MACRO }",
        "fn f() { #[macro_export] MACRO mod after {} }",
        "fn f() { mod inside { #[macro_export] MACRO } }",
        "macro_rules! define { () => { #[macro_export] MACRO } } define!();",
        "macro_rules! define { ($it:meta) => { #[$it] MACRO } } define!(macro_export);",
    ] {
        // The lines that the tool drops still count.
        let library = format!("//! Head.\n#[cfg(test)]\nmod tests;\n{export}");
        let outcome = bundled("", &library.replace("MACRO", MACRO));
        assert_refused(outcome, &format!("common/src/lib.rs:4: {REFUSAL}"));
    }
}

#[test]
fn the_refusal_names_the_file_of_a_module() {
    let files = [
        ("problem/src/main.rs", ""),
        ("common/src/lib.rs", "mod macros;"),
        ("common/src/macros.rs", &format!("/// Doc.\n#[macro_export]\n{MACRO}")),
    ];
    let outcome = in_folder(&files, |workspace| single_file(workspace, "problem"));
    assert_refused(outcome, &format!("common/src/macros.rs:2: {REFUSAL}"));
}

#[test]
fn text_that_exports_nothing_is_no_reason_to_refuse() {
    for library in [
        "m!(\"#[macro_export]\", r#\"#[macro_export]\"#);",
        "m!(/* #[macro_export] */); // #[macro_export]",
        "fn macro_export() { let macro_export = [0]; }",
    ] {
        assert_becomes(library, library);
    }
    for test_item in [
        "#[cfg(test)] #[macro_export] MACRO",
        "#[macro_export] #[cfg(test)] MACRO",
        "#[cfg(test)] mod tests { #[macro_export] MACRO }",
    ] {
        assert_becomes(&test_item.replace("MACRO", MACRO), "");
    }
}

#[test]
fn a_problem_and_its_library_may_export_macros() -> io::Result<()> {
    let export = "#[macro_export] macro_rules! m { () => { $crate::M } }";
    let main = format!("{export}\n#[macro_use] #[path = \"../../macros.rs\"] mod macros;\n");
    let files = [("problem/src/main.rs", &*main), ("macros.rs", export), ("common/src/lib.rs", "")];
    let file = in_folder(&files, |workspace| single_file(workspace, "problem"))?;
    let solution = format!("{export}\n#[macro_use] mod macros {{\n{export}\n}} // mod macros\n");
    assert!(file.ends_with(&solution), "{file}");
    Ok(())
}

#[test]
fn a_macro_of_the_problem_does_not_reach_common() -> io::Result<()> {
    let library = r#"
        use std::fmt::Write;
        pub fn text() -> String {
            let mut text = format!("{}", vec![4][0]);
            assert!(matches!(write!(text, "2"), Ok(())));
            text
        }"#;
    for place in [
        "MACRO",
        "#[macro_export] MACRO",
        "#[macro_use] mod library { MACRO }",
        "#[macro_use] mod library { #[macro_export] MACRO }",
    ] {
        for name in ["format", "write", "vec", "matches", "assert"] {
            let rules = format!("macro_rules! {name} {{ ($($any:tt)*) => {{ 7.to_string() }} }}");
            let main = format!("fn main() {{ print!(\"{{}} {{}}\", common::text(), {name}!()) }}");
            assert_prints(&(place.replace("MACRO", &rules) + &main), library, "42 7")?;
        }
    }
    Ok(())
}

#[test]
fn a_macro_of_common_does_not_reach_the_problem() -> io::Result<()> {
    let rules = "macro_rules! format { ($($any:tt)*) => { 7 } }";
    let library = format!("{rules} #[macro_use] mod macros {{ {rules} }}");
    assert_prints(r#"fn main() { print!("{}", format!("42")) }"#, &library, "42")
}
