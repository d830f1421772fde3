//! Where things are, asked at run time. Cargo does not rebuild a checkout that was copied or moved,
//! so a path from `env!` would still lead to the old one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The workspace's folder.
pub fn root() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").expect("CARGO_MANIFEST_DIR, which Cargo sets");
    Path::new(&package).parent().expect("a workspace around the package").into()
}

/// A place for files of our own, beside the running executable and so inside `target`.
pub fn scratch(name: &str) -> PathBuf {
    env::current_exe().expect("the running executable").with_file_name(format!("scratch-{name}"))
}

/// The Cargo that started us, to be run in the workspace's folder.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}
