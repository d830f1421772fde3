//! What goes with a `#[cfg(test)]`.

use super::{with_extra, NEXT, TAILS};
use std::io;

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

#[track_caller]
fn assert_dropped(item: &str) -> io::Result<()> {
    assert_eq!(with_extra(&format!("{NEXT}{item}\n{NEXT}"))?, NEXT.repeat(2), "{item}");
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
fn a_bracket_in_a_string_opens_nothing() -> io::Result<()> {
    assert_dropped("#[cfg(test)]\nconst INPUT: &str = \"2\n(()(\n\";")
}

#[test]
fn a_wrapped_attribute_is_not_the_item() -> io::Result<()> {
    assert_dropped("#[cfg(test)]\n#[allow(\n    unused,\n    missing_docs\n)]\nmod tests;")
}

#[test]
fn the_attributes_and_doc_comments_above_go_too() -> io::Result<()> {
    for above in ["/// Unit tests.", "/** Unit tests. */", "#[allow(unused)]", "#[path = \"t.rs\"]"]
    {
        assert_dropped(&format!("{above}\n#[cfg(test)]\nmod tests;"))?;
    }
    Ok(())
}

#[test]
fn the_last_bracket_may_be_indented() -> io::Result<()> {
    assert_dropped("#[cfg(test)]\nstatic S: Lazy<u8> =\n    Lazy::new(|| {\n        1\n    });")
}

#[test]
fn the_attribute_may_be_laid_out_in_any_way() -> io::Result<()> {
    assert_dropped("\t# [ cfg /* only */ (\ntest\n) ]use a;")
}

#[test]
fn braces_in_the_middle_do_not_end_an_item() -> io::Result<()> {
    for item in [
        "const A: u8 = if B { 1 } else { 2 };",
        "const A: u8 = { 1 } as u8 + unsafe { f }(2);",
        "const F: fn(S) = |S { list }: S| for T { a } in list {};",
        "impl Trait<{ 1 }, { 2 }> for S<{ 3 }> {}",
        "fn f() -> unit! {} where u8: Copy {}",
        "fn f() -> [u8; 1] {}",
    ] {
        assert_dropped(&format!("#[cfg(test)]\n{item}"))?;
    }
    Ok(())
}

#[test]
fn braces_end_an_item_before_any_other_item() -> io::Result<()> {
    for next in
        ["", "#[inline] fn g() {}", "::std::m!();", "r#as!();", "as_is!();", "_m!();", "ș!();"]
    {
        assert_eq!(with_extra(&format!("#[cfg(test)]\nthread_local! {{}}\n{next}"))?, next);
    }
    Ok(())
}

#[test]
fn what_is_above_and_not_the_items_own_stays() -> io::Result<()> {
    for above in [
        "#![allow(unused)]",
        "#! /* inner */ [doc = \"\n\"]",
        "//! Head.",
        "/*! Head. */",
        "// Plain.",
        "//// Plain.",
        "/*** Plain. */",
        "/**/",
    ] {
        let main = format!("{above}\n#[cfg(test)]\nmod tests;\n{NEXT}");
        assert_eq!(with_extra(&main)?, format!("{above}\n{NEXT}"));
    }
    Ok(())
}

#[test]
fn a_test_item_goes_from_an_inline_module_too() -> io::Result<()> {
    let main = "mod outer {\n    use a;\n    #[cfg(test)]\n    mod absent;\n}\n";
    assert_eq!(with_extra(main)?, "mod outer {\n    use a;\n}\n");
    Ok(())
}

#[test]
fn an_item_that_is_not_only_for_tests_stays() -> io::Result<()> {
    for main in [
        "#[cfg(not(test))]\nfn f() {}\n",
        "#[cfg(any(test, unix))]\nfn f() {}\n",
        "#[cfg_attr(any(), cfg(test))]\nfn f() {}\n",
        "#[cfg_attr(any(), wrap(#[cfg(test)]))]\nfn f() {}\n",
        "fn f<#[cfg(test)] T>() {}\n",
        "struct S {\n#[cfg(test)]\ncalls: u8,\n}\n",
    ] {
        assert_eq!(with_extra(main)?, main);
    }
    Ok(())
}

#[test]
fn an_item_that_never_ends_is_not_searched_for_other_items() -> io::Result<()> {
    // A search from each of its tokens would take quadratic time, and would find these two.
    let main = "const TABLE: [u8; 1] = [\n#[cfg(test)]\nuse a;\nmod extra;\n]\n";
    assert_eq!(with_extra(main)?, main);
    Ok(())
}

#[test]
fn a_malformed_item_is_left_for_rustc_to_refuse() -> io::Result<()> {
    for main in [
        "#[cfg(test)]\nfn f()\n",
        "mod extra\n",
        "mod {}\n",
        "mod extra a;\n",
        "mod extra a b;\n",
        "fn f() { mod extra }\n",
        "fn f() { g({ mod a {} }) mod b {} }\n",
        "/// Of nothing.\n",
    ] {
        assert_eq!(with_extra(main)?, main);
    }
    Ok(())
}
