//! Runs a problem with `common` as a crate, as Cargo builds it, and then as the single file.

use super::in_folder;
use crate::single_file;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// Asserts that both builds of `main` print `expected`, where `common` is `library`.
pub fn assert_prints(main: &str, library: &str, expected: &str) -> io::Result<()> {
    let files = [("problem/src/main.rs", main), ("common/src/lib.rs", library)];
    let printed = in_folder(&files, |folder| {
        fs::write(folder.join("single.rs"), single_file(folder, "problem")?)?;
        rustc(folder, "--edition 2021 --crate-type lib --crate-name common common/src/lib.rs")?;
        rustc(folder, "--edition 2021 --extern common -L . problem/src/main.rs")?;
        rustc(folder, "--edition 2015 single.rs")?;
        let main = Command::new(folder.join("main")).output()?.stdout;
        let single = Command::new(folder.join("single")).output()?.stdout;
        Ok(format!("{} and {}", main.escape_ascii(), single.escape_ascii()))
    })?;
    assert_eq!(printed, format!("{expected} and {expected}"), "{main}\n{library}");
    Ok(())
}

/// Compiles in `folder`, and allows no warning but of unused code.
fn rustc(folder: &Path, arguments: &str) -> io::Result<()> {
    let mut rustc = Command::new("rustc");
    rustc.current_dir(folder).args(["-D", "warnings", "-A", "unused"]).args(arguments.split(' '));
    let output = rustc.output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
