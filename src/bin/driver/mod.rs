//! What the three binaries share. This file has the command line, and the loop
//! that takes the data one way through the others:
//!
//! ```text
//! bytes --input--> characters --words--> numbers --output--> lines
//!   `------------ input's fast path --------^
//! ```

mod digits;
mod input;
mod output;
mod problem;
mod words;

pub use self::problem::{Method, Problem, Solver};

use self::problem::{first_to_reach, max_n};
use self::{input::Input, output::Output, words::quote, words::Word};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// Repeats Cargo.toml, which a bare `rustc` does not read. A test compares them.
const VERSION: &str = "9.0.0";

/// What follows each answer, in this order.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub trace: bool,
    pub explain: bool,
}

/// Why a run stops early.
#[derive(Debug)]
pub enum Error {
    Usage(String),
    /// The input line, counted from 1, and what is wrong there.
    Input(u64, String),
    Read(io::Error),
    Write(io::Error),
}

/// Runs `problem` as a program.
pub fn run(problem: Problem) -> ExitCode {
    let (status, message) = match obey_arguments(&problem) {
        Err(Error::Usage(cause)) => (2, cause),
        Err(Error::Input(line, cause)) => (1, format!("line {line}: {cause}")),
        Err(Error::Read(cause)) => (1, format!("cannot read stdin: {cause}")),
        // Whoever closes the pipe has all the output they want.
        Err(Error::Write(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
            (1, format!("cannot write to stdout: {cause}"))
        }
        Err(Error::Write(_)) | Ok(()) => return ExitCode::SUCCESS,
    };
    // If stderr fails too, the exit status is all that can be said.
    let _ = io::stderr().write_all(format!("{}: {message}\n", problem.name).as_bytes());
    ExitCode::from(status)
}

fn obey_arguments(problem: &Problem) -> Result<(), Error> {
    let (name, mut methods) = (problem.name, problem.methods);
    let (mut extras, mut notice) = (Extras::default(), None);
    let mut arguments = std::env::args_os().map(|text| text.to_string_lossy().into_owned());
    arguments.next();
    while let Some(argument) = arguments.next() {
        match (&argument[..], argument.strip_prefix("--method=")) {
            ("--explain", _) => extras.explain = true,
            ("--trace", _) => extras.trace = true,
            ("--method", _) => methods = only(problem, &arguments.next().unwrap_or_default())?,
            (_, Some(method)) => methods = only(problem, method)?,
            ("--help" | "-h", _) => notice = Some(help(problem)),
            ("--version" | "-V", _) => notice = Some(format!("{name} {VERSION}\n")),
            _ => {
                let hint = format!("input comes from stdin: {name} < FILE, or cat FILE | {name}");
                let cause = format!("unknown argument {}; {hint} (see --help)", quote(&argument));
                return Err(Error::Usage(cause));
            }
        }
    }
    let mut stdout = direct(io::stdout()).map_err(Error::Write)?;
    if let Some(text) = notice {
        return stdout.write_all(text.as_bytes()).map_err(Error::Write);
    }
    let mut stdin = direct(io::stdin()).map_err(Error::Read)?;
    answer_all(problem, methods, extras, &mut stdin, &mut stdout).map(drop)
}

/// The problem's methods, cut down to the one with this name.
fn only(problem: &Problem, name: &str) -> Result<&'static [Method], Error> {
    let names: Vec<_> = problem.methods.iter().map(|method| method.name).collect();
    let unknown = || Error::Usage(format!("--method takes one of: {}", names.join(", ")));
    let found = names.iter().position(|&known| known == name);
    found.map(|i| &problem.methods[i..=i]).ok_or_else(unknown)
}

fn help(problem: &Problem) -> String {
    let (name, about, min) = (problem.name, problem.about, problem.min_n);
    let max = max_n(problem.methods);
    let row = |Method { name, reach, .. }: &Method| format!("  {name:<19}  up to {reach}\n");
    let methods: String = problem.methods.iter().map(row).collect();
    format!(
        "{about}

Usage: {name} [--trace] [--explain] [--method NAME] < FILE
   or: cat FILE | {name} [--trace] [--explain] [--method NAME]
Reads whole numbers from {min} to {max} on stdin until it ends,
one or more to a line, and prints one line for each.

  --trace        after each answer, show its method's table and one worked step
  --explain      after each answer, show its picture, as described above
  --method NAME  use this method alone
  -h, --help     print this text
  -V, --version  print the version

Without --method, each number goes to the first method that reaches it:
{methods}
Exit status: 0 done, 1 bad input or failed I/O, 2 bad argument.
"
    )
}

/// Answers every number in `source`, up to the first fault. Returns how many were
/// left to the plain path, so that a test can tell that the fast one ran.
pub fn answer_all(
    problem: &Problem,
    methods: &[Method],
    extras: Extras,
    source: &mut dyn Read,
    sink: &mut dyn Write,
) -> Result<u64, Error> {
    let range = problem.min_n..=max_n(methods);
    let (mut input, mut word) = (Input::new(source), Word::default());
    let mut output = Output::new(problem.min_n, methods, sink);
    let mut plain = 0;
    loop {
        if !extras.trace && !extras.explain {
            input.bare_numbers(|n| output.print(n));
        }
        // Answers go out before a read can block, and before a fault is reported.
        let next_char = || {
            if input.may_block() || output.is_full() {
                output.flush()?;
            }
            input.char()
        };
        let n = match word.read_number(range.clone(), next_char) {
            Ok(Some(n)) => n,
            end => return output.flush().and(end.map(|_| plain)),
        };
        output.print(n);
        plain += 1;
        if extras.trace {
            let i = first_to_reach(methods, n).expect("n is in range");
            let trace = (methods[i].trace)(n);
            let traced = output
                .drain()
                .and_then(|out| out.write_all(trace.as_bytes()));
            traced.map_err(Error::Write)?;
        }
        if extras.explain {
            let explained = output.drain().and_then(|out| (problem.explain)(n, out));
            explained.map_err(Error::Write)?;
        }
    }
}

/// A standard stream as a plain file. Std's own handles report success on a
/// stream that is open the wrong way round (`1< FILE`), which would lose answers.
#[cfg(unix)]
fn direct(stream: impl std::os::unix::io::AsFd) -> io::Result<std::fs::File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(not(unix))]
fn direct<Stream>(stream: Stream) -> io::Result<Stream> {
    Ok(stream)
}
