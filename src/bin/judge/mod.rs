//! What the three binaries share. This file has the contract with a problem and
//! the command line; `stream` drives the rest:
//!
//! ```text
//!          ┌─ plain (decode, token): every form ─┐
//! stdin ───┤                                     ├── problem ── output ── stdout
//!          └─ fast (bare): short, bare numbers ──┘
//! ```

mod bare;
mod decode;
mod error;
mod fast;
mod output;
mod plain;
pub mod stream;
mod token;

use self::error::{quote, Error};
use std::io::{self, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Repeats Cargo.toml, which a bare `rustc` does not read. A test compares them.
const VERSION: &str = "1.0.0";

/// A judge problem that maps one whole number to one line.
pub trait Problem {
    const NAME: &'static str;
    /// The problem, its output format and an example, for `--help`.
    const ABOUT: &'static str;
    /// `answer` and `explain` are called with these numbers only.
    const RANGE: RangeInclusive<u64>;
    /// The bytes of `room` that `answer` may use.
    const LONGEST: usize;

    /// Puts the line for `n` at the start of `room`, and returns its length.
    fn answer(&mut self, n: u64, room: &mut [u8]) -> usize;

    /// Writes why the answer just given for `n` is right.
    fn explain(&self, n: u64, out: &mut dyn Write) -> io::Result<()>;
}

/// Runs `problem` as a program.
pub fn main<P: Problem>(problem: P) -> ExitCode {
    match obey_arguments(problem) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has all the output they want.
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If stderr fails too, the exit status is all that can be said.
            let _ = io::stderr().write_all(format!("{}: {error}\n", P::NAME).as_bytes());
            ExitCode::from(error.exit_status())
        }
    }
}

fn obey_arguments<P: Problem>(problem: P) -> Result<(), Error> {
    let mut explain: bool = false;
    let mut notice: Option<String> = None;
    for argument in std::env::args_os().skip(1) {
        match &*argument.to_string_lossy() {
            "--explain" => explain = true,
            "--help" => notice = Some(help::<P>()),
            "--version" => notice = Some(format!("{} {VERSION}\n", P::NAME)),
            other => return Err(Error::Argument(quote(other), P::NAME)),
        }
    }
    let mut stdout = direct(io::stdout()).map_err(Error::Write)?;
    if let Some(text) = notice {
        return stdout.write_all(text.as_bytes()).map_err(Error::Write);
    }
    let mut stdin = direct(io::stdin()).map_err(Error::Read)?;
    stream::run(problem, explain, &mut stdin, &mut stdout)
}

fn help<P: Problem>() -> String {
    format!(
        "{about}

Usage: {name} [--explain] < FILE
Reads whole numbers from {min} to {max} on stdin until it ends,
one or more to a line, and prints one line for each.

  --explain  after each answer, show why it is right
  --help     print this text
  --version  print the version

Exit status: 0 done, 1 bad input or failed I/O, 2 unknown argument.
",
        about = P::ABOUT,
        name = P::NAME,
        min = P::RANGE.start(),
        max = P::RANGE.end(),
    )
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
