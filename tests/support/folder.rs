//! A scratch working directory.

use super::{binary_path, checkout};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, process};

/// Starts empty, and is removed when dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = checkout::scratch(&name);
        // A killed run with the same process id may have left it behind.
        let _ = fs::remove_dir_all(&path);
        or_fail(fs::create_dir_all(&path), &path);
        Folder(path)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let file = self.0.join(name);
        or_fail(fs::create_dir_all(file.parent().unwrap()), &file);
        or_fail(fs::write(&file, content), &file);
        self
    }

    pub fn read(&self, name: &str) -> String {
        let file = self.0.join(name);
        or_fail(fs::read_to_string(&file), &file)
    }

    pub fn file_count(&self) -> usize {
        or_fail(fs::read_dir(&self.0), &self.0).count()
    }

    /// The binary under test, to be run in this folder.
    pub fn binary(&self) -> Command {
        self.command(binary_path())
    }

    /// The binary under test, under a `ulimit` such as `-n 3`. If that kills it, no core is dumped.
    #[cfg(target_os = "linux")]
    pub fn limited_binary(&self, limit: &str) -> Command {
        let mut shell = self.command("sh");
        shell.args(["-c", &format!("ulimit -c 0 && ulimit {limit} && exec \"$0\" \"$@\"")]);
        shell.arg(binary_path());
        shell
    }

    /// Any program, to be run in this folder with pipes for its streams.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

fn or_fail<T>(outcome: io::Result<T>, path: &Path) -> T {
    outcome.unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
