//! The judge contract: where input and output go, what stderr says, and the exit code.

use super::{read, Input, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::{env, process::ExitCode};

/// The warning, if any, or else the error.
type Outcome = Result<Option<String>, String>;

/// How the input was chosen.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Files { output: &'static str },
    Stdin,
    Argument,
}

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
        let arguments: Vec<_> = env::args_os().skip(1).collect();
        let outcome = match arguments.as_slice() {
            [] => self.answer_judge(),
            [flag] if flag == "-h" || flag == "--help" => self.print_help(),
            [dash] if dash == "-" => self.answer("stdin", Ok(io::stdin()), Route::Argument),
            [path] if !path.to_string_lossy().starts_with('-') => {
                self.answer(&path.to_string_lossy(), File::open(path), Route::Argument)
            }
            _ => return report(2, format!("usage: {} [FILE | - | -h | --help]", self.name)),
        };
        match outcome {
            Ok(None) => ExitCode::SUCCESS,
            Ok(Some(warning)) => report(0, format!("{}: warning: {warning}", self.name)),
            Err(error) => report(1, format!("{}: error: {error}", self.name)),
        }
    }

    fn answer_judge(&self) -> Outcome {
        for &(input, output) in self.files {
            match File::open(input) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                opened => return self.answer(input, opened, Route::Files { output }),
            }
        }
        self.answer("stdin", Ok(io::stdin()), Route::Stdin)
    }

    fn answer(&self, name: &str, opened: io::Result<impl Read>, route: Route) -> Outcome {
        let reader = opened.map_err(|cause| format!("{name}: cannot read: {cause}"))?;
        let solve = |input: &mut Input| {
            let output = (self.solve)(input)?;
            // A person or a test runner may keep stdin open until the answer comes.
            if route == Route::Stdin {
                input.stop_waiting();
            }
            Ok(output)
        };
        match read(reader, solve) {
            Ok(answer) => {
                write(route, &answer.output)?;
                Ok(answer.warning.map(|warning| format!("{name}:{warning}")))
            }
            Err(error) if route == Route::Stdin && error.line == Some(0) => {
                let inputs = self.files.iter().map(|pair| pair.0).collect::<Vec<_>>().join(" or ");
                Err(format!("{name}:{error} (there is no {inputs} in the working directory)"))
            }
            Err(error) => Err(format!("{name}:{error}")),
        }
    }

    fn print_help(&self) -> Outcome {
        let Problem { name, about, files, .. } = self;
        let pairs: String = files.iter().map(|(from, to)| format!("  {from} -> {to}\n")).collect();
        let help = format!(
            "{about}\n\nWith no argument, {name} uses the first of these whose input exists:\n\
             {pairs}  stdin -> stdout\n\nSo a leftover input file beats `{name} < other.in`.\n\
             `{name} other.in` reads that file and `{name} -` reads stdin. Both write to stdout.\n"
        );
        write(Route::Argument, help.as_bytes()).map(|()| None)
    }
}

/// Writes in place: sandboxes forbid temporary files and renaming.
fn write(route: Route, text: &[u8]) -> Result<(), String> {
    let (name, written) = match route {
        Route::Files { output } => (output, fs::write(output, text)),
        _ => ("stdout", io::stdout().write_all(text).and_then(|()| io::stdout().flush())),
    };
    written.map_err(|cause| format!("{name}: cannot write: {cause}"))
}

/// Writes one line, whatever a file name holds. A broken stderr must not change the exit code.
fn report(code: u8, message: String) -> ExitCode {
    let _ = io::stderr().write_all((message.replace(char::is_control, "?") + "\n").as_bytes());
    ExitCode::from(code)
}
