//! The judge contract: where input and output go, what stderr says, and the exit code.

use super::{read, Finding, Input, Result};
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

/// A line for stderr, without the program's name.
type Message = String;

/// The warning, if any, or the error.
type Outcome = Result<Option<Message>, Message>;

/// All that makes a program out of a solver.
pub struct Problem {
    /// The name in messages. Judges rename executables, so it is not taken from the arguments.
    pub name: &'static str,
    /// The task and its input format, for `--help`.
    pub about: &'static str,
    /// Pairs of input and output file. The first whose input exists is used.
    pub files: &'static [(&'static str, &'static str)],
    /// Gives the whole output at once, so that a bad input leaves earlier output untouched.
    pub solve: fn(&mut Input) -> Result<Vec<u8>>,
}

impl Problem {
    /// Does what the command line asks. This is all that `main` needs to call.
    pub fn run(&self) -> ExitCode {
        let arguments: Vec<OsString> = env::args_os().skip(1).collect();
        let outcome = match arguments.as_slice() {
            [] => self.solve_for_judge(),
            [flag] if flag == "-h" || flag == "--help" => {
                print(self.help().as_bytes()).map(|()| None)
            }
            [dash] if dash == "-" => self.answer("stdin", &mut io::stdin(), print, &[]),
            [path] if !path.to_string_lossy().starts_with('-') => self.solve_file(Path::new(path)),
            _ => {
                report(&format!("usage: {} [FILE | - | -h | --help]", self.name));
                return ExitCode::from(2);
            }
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(warning)) => report(&format!("{}: warning: {warning}", self.name)),
            Err(error) => {
                report(&format!("{}: error: {error}", self.name));
                return ExitCode::FAILURE;
            }
        }
        ExitCode::SUCCESS
    }

    fn solve_for_judge(&self) -> Outcome {
        for (input, output) in self.files {
            // Written in place: sandboxes forbid temporary files and renaming.
            let save = |text: &[u8]| {
                fs::write(output, text).map_err(|cause| cannot("write", output, cause))
            };
            match File::open(input) {
                Ok(mut file) => return self.answer(input, &mut file, save, &[]),
                Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                Err(cause) => return Err(cannot("read", input, cause)),
            }
        }
        self.answer("stdin", &mut io::stdin(), print, self.files)
    }

    fn solve_file(&self, path: &Path) -> Outcome {
        let name = path.to_string_lossy();
        let mut file = File::open(path).map_err(|cause| cannot("read", &name, cause))?;
        self.answer(&name, &mut file, print, &[])
    }

    /// If the input has no words at all, the error adds which `absent` files were looked for.
    fn answer(
        &self,
        name: &str,
        reader: &mut dyn Read,
        write: impl Fn(&[u8]) -> Result<(), Message>,
        absent: &[(&str, &str)],
    ) -> Outcome {
        let describe = |Finding { line, error }| {
            let mut message = format!("{name}:{}: {error}", line.unwrap_or(1));
            if line.is_none() && !absent.is_empty() {
                let inputs: Vec<&str> = absent.iter().map(|pair| pair.0).collect();
                message += &format!(" (no {} in the working directory)", inputs.join(" or "));
            }
            message
        };
        let answer = read(reader, self.solve).map_err(describe)?;
        write(&answer.output)?;
        Ok(answer.warning.map(describe))
    }

    fn help(&self) -> String {
        let Problem { name, about, files, .. } = self;
        let pairs: Vec<String> =
            files.iter().map(|(from, to)| format!("  {from} -> {to}")).collect();
        let pairs = pairs.join("\n");
        format!(
            "{about}

With no argument, {name} uses the first of these whose input exists:
{pairs}
  stdin -> stdout

So a leftover input file beats `{name} < other.in`. To choose the input:
  {name} other.in    reads other.in, writes stdout
  {name} -           reads stdin, writes stdout
"
        )
    }
}

fn print(text: &[u8]) -> Result<(), Message> {
    let mut stdout = io::stdout();
    stdout
        .write_all(text)
        .and_then(|()| stdout.flush())
        .map_err(|cause| cannot("write", "stdout", cause))
}

fn cannot(action: &str, file: &str, cause: io::Error) -> Message {
    format!("{file}: cannot {action}: {cause}")
}

/// Writes one line, whatever a file name holds. A broken stderr must not cost the answer.
fn report(message: &str) {
    let line = message.replace(char::is_control, "?") + "\n";
    let _ = io::stderr().write_all(line.as_bytes());
}
