//! What `crate` means inside `common`.

use super::both_builds::assert_prints;
use super::{assert_becomes, bundled};
use std::io;

/// Asserts that `expression` gives 42 in the problem, with `common` as a crate and as a module.
/// Both have an `M`: it is 42 in `common`, and 7 in the problem.
fn assert_gives_42(library: &str, expression: &str) -> io::Result<()> {
    let library = format!("pub const M: u32 = 42;\n{library}");
    let main = "use common::*; const M: u32 = 7; fn main() { print!(\"{}\", EXPRESSION) }";
    let main = main.replace("EXPRESSION", expression);
    assert_prints(&main, &library, "42")
}

#[test]
fn a_path_from_the_root_takes_the_item_of_common() -> io::Result<()> {
    for body in [
        "crate::M",
        "crate /* root */\n:: M",
        "use crate::{M as N}; N",
        "use {crate::*}; M",
        "use crate as root; root::M",
        "extern crate self as root; root::M",
        "struct S(pub (crate::T)); S(crate::M).0",
        "macro_rules! m { () => { ($crate::M + crate::M) / 2 } } m!()",
        "macro_rules! m { () => { pub(crate) const N: u32 = $crate::M; } } m!(); N",
    ] {
        assert_gives_42(&format!("type T = u32; pub fn f() -> u32 {{ {body} }}"), "f()")?;
    }
    Ok(())
}

#[test]
fn what_is_visible_in_the_crate_alone_stays_hidden_from_the_problem() -> io::Result<()> {
    // If the problem could see this `clone`, it would call it in place of the trait's.
    for visibility in ["pub(crate)", "pub(in crate)", "pub(in crate::a)"] {
        let method = format!("impl S {{ {visibility} fn clone(&self) -> S {{ S(0) }} }}");
        let library = format!("pub mod a {{ #[derive(Clone)] pub struct S(pub u32); {method} }}");
        assert_gives_42(&library, "a::S(42).clone().0")?;
    }
    Ok(())
}

#[test]
fn a_crate_that_starts_no_path_of_common_stays() -> io::Result<()> {
    for library in [
        "const S: [&str; 2] = [\"crate::M\", r#\"$crate::M\"#]; /* crate::M */",
        "extern crate core; use my_crate::a;",
    ] {
        assert_becomes(library, library);
    }
    let main = "pub(crate) const N: u32 = crate::M;\n";
    assert!(bundled(main, "")?.ends_with(main));
    Ok(())
}
