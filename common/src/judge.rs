//! The judge contract: where input and output go, what stderr says, and the exit code.

use super::{read, Error, Input, Result};
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const ANSWERED: u8 = 0;
const FAILED: u8 = 1;
const MISUSED: u8 = 2;

/// A success, with its warning if it has one, or else the error.
type Outcome = Result<Option<String>, String>;

/// How the input was chosen.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// There is no argument, and one of the problem's input files exists.
    Files { output: &'static str },
    /// There is no argument, and no input file.
    Stdin,
    /// The caller chose the input: by an argument, or by redirecting a file over an input file.
    Chosen,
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
            [dash] if dash == "-" => self.answer("stdin", Ok(io::stdin()), Route::Chosen),
            [path] if !path.to_string_lossy().starts_with('-') => {
                self.answer(&path.to_string_lossy(), File::open(path), Route::Chosen)
            }
            _ => return report(MISUSED, format!("usage: {} [FILE | - | -h | --help]", self.name)),
        };
        match outcome {
            Ok(None) => ExitCode::SUCCESS,
            Ok(Some(warning)) => report(ANSWERED, format!("{}: warning: {warning}", self.name)),
            Err(error) => report(FAILED, format!("{}: error: {error}", self.name)),
        }
    }

    /// An input file counts if it can be seen to be there. To skip one that is there but cannot
    /// be read could mean answering the wrong input. A symbolic link to nothing counts as no file.
    fn answer_judge(&self) -> Outcome {
        for &(input, output) in self.files {
            match File::open(input) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                // A sandbox may refuse to open any name at all, even one that no file has.
                Err(_) if fs::symlink_metadata(input).is_err() => {}
                // If stdin cannot be looked at, a judge may be calling.
                #[cfg(any(unix, windows))]
                _ if super::redirect::is_unread_file().unwrap_or(false) => {
                    return self.answer("stdin", Ok(io::stdin()), Route::Chosen);
                }
                opened => return self.answer(input, opened, Route::Files { output }),
            }
        }
        self.answer("stdin", Ok(io::stdin()), Route::Stdin)
    }

    /// Solves one input, which messages call `name`, and writes the output.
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
        let message = |finding: Error| {
            if route == Route::Stdin && finding.precedes_first_word() {
                format!("{name}:{finding}{}", self.missing_files_hint())
            } else {
                format!("{name}:{finding}")
            }
        };
        let answer = read(reader, solve).map_err(message)?;
        // Never to both: ejudge's Windows runner can join the file and stdout.
        match route {
            Route::Files { output } => write_file(output, &answer.output)?,
            Route::Stdin | Route::Chosen => write_stdout(&answer.output)?,
        }
        Ok(answer.warning.map(message))
    }

    /// An empty stdin most often means that the input file is misnamed, or elsewhere.
    fn missing_files_hint(&self) -> String {
        if self.files.is_empty() {
            return String::new();
        }
        let inputs: Vec<&str> = self.files.iter().map(|&(input, _)| input).collect();
        format!(" (no {} was found in the working directory)", inputs.join(" or "))
    }

    fn print_help(&self) -> Outcome {
        let Problem { name, about, files, .. } = self;
        let pairs: String = files.iter().map(|(from, to)| format!("  {from} -> {to}\n")).collect();
        let help = format!(
            "{about}\n\nWith no argument, {name} uses the first of these whose input exists:\n\
             {pairs}  stdin -> stdout\n\n\
             `{name} other.in` reads that file and `{name} -` reads stdin. Both write to stdout.\n\
             So does `{name} < other.in`, unless that file is empty.\n"
        );
        write_stdout(help.as_bytes())?;
        Ok(None)
    }
}

/// Writes in place, because sandboxes forbid temporary files and renaming.
fn write_file(name: &str, text: &[u8]) -> Result<(), String> {
    fs::write(name, text).map_err(|cause| format!("{name}: cannot write: {cause}"))
}

/// Flushes too, because a write that failed only at the exit would go unreported.
fn write_stdout(text: &[u8]) -> Result<(), String> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text).and_then(|()| stdout.flush());
    written.map_err(|cause| format!("stdout: cannot write: {cause}"))
}

/// Writes `message` to stderr, and returns `code` for `main` to exit with.
fn report(code: u8, message: String) -> ExitCode {
    // A file's name may hold a line break, but a message is always one line.
    let line = message.replace(char::is_control, "?") + "\n";
    // A broken stderr must not change the exit code, and `eprintln!` would panic on it.
    let _ = io::stderr().write_all(line.as_bytes());
    ExitCode::from(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_without_files_gives_no_hint_about_them() {
        let solve = |input: &mut Input| Ok(input.word("a word")?.to_vec());
        let problem = Problem { name: "echo", about: "", files: &[], solve };
        let error = problem.answer("stdin", Ok(io::empty()), Route::Stdin).unwrap_err();
        assert_eq!(error, "stdin:1: expected a word, found the end of the input");
    }

    #[test]
    fn a_warning_gives_the_hint_only_for_an_empty_stdin_that_nobody_chose() {
        let solve = |input: &mut Input| input.at_end().map(|_| Vec::new());
        let problem = Problem { name: "p", about: "", files: &[("p.in", "p.out")], solve };
        let empty = "in:1: expected a value, found the end of the input";
        let hinted = format!("{empty} (no p.in was found in the working directory)");
        let nowhere = if cfg!(windows) { "NUL" } else { "/dev/null" };
        for (text, route, warning) in [
            ("", Route::Stdin, hinted.as_str()),
            ("", Route::Chosen, empty),
            ("", Route::Files { output: nowhere }, empty),
            ("7\n", Route::Stdin, "in:1: expected the end of the input, found \"7\""),
        ] {
            assert_eq!(problem.answer("in", Ok(text.as_bytes()), route), Ok(Some(warning.into())));
        }
    }
}
