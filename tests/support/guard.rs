//! Waits for a program, but never for ever. This guards against hangs, and is no measure of speed.
//!
//! `assert_cmd`'s timeout would not do: it starts only once the program has taken all of its stdin.

use assert_cmd::assert::Assert;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Ample for a compiler, or for 64 MiB of input, on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);
/// Without this, a loop that prints would fill the memory before its time is up.
const OUTPUT_LIMIT_MIB: usize = 128;

/// What tests call in place of `output` and `assert`. A hang fails the test.
pub trait Guarded {
    /// Runs the command with `stdin` as its whole input.
    fn outcome_of(&mut self, stdin: impl AsRef<[u8]>) -> Assert;

    /// Runs the command with an empty stdin.
    #[track_caller]
    fn outcome(&mut self) -> Assert {
        self.outcome_of("")
    }
}

impl Guarded for Command {
    #[track_caller]
    fn outcome_of(&mut self, stdin: impl AsRef<[u8]>) -> Assert {
        match output(self, stdin.as_ref(), PATIENCE) {
            Ok(output) => Assert::new(output),
            Err(cause) => panic!("{self:?}: {cause}"),
        }
    }
}

/// For a test that writes to the child's stdin itself, which it must do on another thread.
#[track_caller]
pub fn outcome(child: Child) -> Assert {
    Assert::new(wait(child, PATIENCE).expect("a program that ends"))
}

/// Runs `command` on `input`. It is an error if the program cannot start, or has to be stopped.
pub fn output(command: &mut Command, input: &[u8], patience: Duration) -> io::Result<Output> {
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    // A program may end without reading all of it, so a failed write is no fault.
    thread::spawn(move || stdin.write_all(&input));
    wait(child, patience)
}

fn wait(mut child: Child, patience: Duration) -> io::Result<Output> {
    let deadline = Instant::now() + patience;
    let stdout = collect(child.stdout.take());
    let stderr = collect(child.stderr.take());
    // The pipes are watched too, since a script's own child may hold them open.
    while child.try_wait()?.is_none() || !stdout.is_finished() || !stderr.is_finished() {
        if Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other(format!("stopped after {patience:?}")));
        }
        thread::sleep(Duration::from_micros(250));
    }
    let status = child.wait()?;
    Ok(Output { status, stdout: stdout.join().unwrap()?, stderr: stderr.join().unwrap()? })
}

/// Reads a pipe on its own thread. A stream that the test sent elsewhere gives nothing.
fn collect(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<io::Result<Vec<u8>>> {
    thread::spawn(move || {
        let limit = OUTPUT_LIMIT_MIB << 20;
        let mut bytes = Vec::new();
        if let Some(pipe) = pipe {
            pipe.take(limit as u64).read_to_end(&mut bytes)?;
        }
        if bytes.len() == limit {
            return Err(io::Error::other(format!(
                "cut off after {OUTPUT_LIMIT_MIB} MiB of output"
            )));
        }
        Ok(bytes)
    })
}
