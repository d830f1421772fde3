//! Which file fills in a `mod name;`.

use super::{assert_refused, expand, expanded, in_folder, with_extra, Part, EXTRA, NEXT, TAILS};
use std::{env, io, process};

#[test]
fn a_missing_first_file_is_named() {
    let folder = env::temp_dir().join(format!("submission-test-{}-absent", process::id()));
    let main = folder.join("main.rs");
    let error = expand(&main, Part::Problem).unwrap_err().to_string();
    assert!(error.starts_with(&format!("{}: ", main.display())), "{error}");
}

#[test]
fn a_module_that_cannot_be_read_is_named() {
    // One is saved in a Windows code page, and the other as UTF-16.
    for saved in [&b"// \xBAir\n"[..], b"\xFF\xFE/\0/\0"] {
        let files = [("main.rs", &b"mod extra;"[..]), ("extra.rs", saved)];
        let outcome = in_folder(&files, |folder| expand(&folder.join("main.rs"), Part::Problem));
        let error = outcome.unwrap_err().to_string();
        assert!(error.starts_with("extra.rs: ") && error.contains("UTF-8"), "{error}");
    }
}

#[test]
fn a_module_with_no_file_is_refused_with_its_line_and_each_file_tried() {
    for (main, tried) in [
        ("pub\nmod\nutil;", "util.rs and util/mod.rs"),
        ("mod graph {\nmod util; }", "graph/util.rs and graph/util/mod.rs"),
        ("#[path = \"absent.rs\"]\nmod util;", "absent.rs"),
        ("#[path = \"folder\"]\nmod util;", "folder"),
    ] {
        let files = [("main.rs", main), ("folder/mod.rs", "")];
        let message = format!("main.rs:2: module `util` has no file; tried {tried}");
        assert_refused(expanded(&files, Part::Problem), &message);
    }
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
fn a_declaration_may_be_laid_out_in_any_way() -> io::Result<()> {
    for (declaration, heading) in [
        ("mod\nextra\n;", "mod extra"),
        ("pub// Why.\nmod/* ; */extra;", "pub  mod extra"),
        ("pub(in crate::path)mod extra;", "pub(in crate::path)mod extra"),
    ] {
        let expected = format!("{heading} {{\nfn help() {{}}\n}} // {heading}\n");
        assert_eq!(with_extra(declaration)?, expected);
    }
    Ok(())
}

#[test]
fn what_stands_before_a_declaration_is_kept() -> io::Result<()> {
    for start in ["/// path = x\n#[macro_use]\n", "#[doc = \"path\"] ", "fn f() {} ", "use a;"] {
        assert_eq!(with_extra(&format!("{start}mod extra;"))?, format!("{start}{EXTRA}"));
    }
    Ok(())
}

#[test]
fn an_inline_module_takes_its_files_from_its_own_folder() -> io::Result<()> {
    let files = [
        ("main.rs", "mod util;\nmod graph {\n    mod util;\n}\n"),
        ("util.rs", "fn top() {}"),
        ("graph/util.rs", "pub mod r#in { mod util; }"),
        ("graph/util/in/util/mod.rs", "fn deep() {}"),
    ];
    let top = "mod util {\nfn top() {}\n} // mod util\n";
    let deep = "pub mod r#in { mod util {\nfn deep() {}\n} // mod util\n}";
    let expected = format!("{top}mod graph {{\n    mod util {{\n{deep}\n}} // mod util\n}}\n");
    assert_eq!(expanded(&files, Part::Problem)?, expected);
    Ok(())
}

#[test]
fn a_raw_name_has_a_plain_file_and_a_plain_folder() -> io::Result<()> {
    for name in ["in", "mod"] {
        let heading = format!("mod r#{name}");
        let (file, child) = (format!("{name}.rs"), format!("{name}/extra.rs"));
        let main = format!("{heading};");
        let files = [("main.rs", &*main), (&file, "mod extra;"), (&child, "fn help() {}")];
        let expected = format!("{heading} {{\n{EXTRA}}} // {heading}\n");
        assert_eq!(expanded(&files, Part::Problem)?, expected);
    }
    Ok(())
}

#[test]
fn a_path_that_is_no_attribute_of_a_module_is_kept() -> io::Result<()> {
    let main = "mod outer {\n    fn f() {\n        let path = 1;\n    }\n}\n";
    assert_eq!(with_extra(main)?, main);
    Ok(())
}

#[test]
fn a_module_with_two_files_is_refused() {
    let files = [("main.rs", "\nmod extra;"), ("extra.rs", ""), ("extra/mod.rs", "")];
    let message = "main.rs:2: both extra.rs and extra/mod.rs exist; remove one";
    assert_refused(expanded(&files, Part::Problem), message);
}

#[test]
fn a_macro_is_left_as_it_is() -> io::Result<()> {
    for main in [
        "wrap! {\nmod extra;\n#[cfg(test)]\nfn f() {}\n}\n",
        "wrap!(mod outer { mod extra; });\n",
        "macro_rules! declare {\n    () => {\n        mod extra;\n    };\n}\n",
        "fn f() {\n    wrap! { #[path = \"extra.rs\"] mod extra; }\n}\n",
        "#[wrap({ mod extra; })]\nfn f() {\n    #![wrap(mod extra;)]\n}\n",
    ] {
        assert_eq!(with_extra(main)?, main);
    }
    Ok(())
}
