//! The benchmark's floor must read as the binaries do, or its ratios compare unlike things.

use crate::support::checkout;
use std::fs;

/// The lines that define a file's constants. Those of `common` are private, so text is compared.
fn constants(file: &str) -> Vec<String> {
    let source = fs::read_to_string(checkout::root().join(file)).expect(file);
    source.lines().filter(|line| line.starts_with("const ")).map(String::from).collect()
}

#[test]
fn the_floor_has_the_buffer_of_common() {
    let common = [constants("common/src/source.rs"), constants("common/src/words.rs")].concat();
    let floor = constants("tests/bench/rivals/floor.rs");
    assert_eq!(floor.len(), 3, "expected the buffer's size, its alignment and a read's size");
    for constant in floor {
        assert!(common.contains(&constant), "the floor has `{constant}`, but common does not");
    }
}
