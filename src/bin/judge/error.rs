//! Why a run stops early, and the one line that says so.

use std::fmt;
use std::io;

#[derive(Debug)]
pub enum Error {
    /// The quoted argument, and the name of the binary that refuses it.
    Argument(String, &'static str),
    /// The input line, counted from 1, and what is wrong there.
    Input(u64, String),
    Read(io::Error),
    Write(io::Error),
}

impl Error {
    pub fn exit_status(&self) -> u8 {
        match self {
            Error::Argument(..) => 2,
            _ => 1,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Argument(argument, name) => write!(
                f,
                "unknown argument {argument}; input comes from stdin: {name} < FILE (see --help)"
            ),
            Error::Input(line, cause) => write!(f, "line {line}: {cause}"),
            Error::Read(cause) => write!(f, "cannot read stdin: {cause}"),
            Error::Write(cause) => write!(f, "cannot write to stdout: {cause}"),
        }
    }
}

/// The start of `text`, short enough for a message.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_string(),
    }
}

/// `text` shortened, in quotes, with whatever could disturb a terminal escaped.
pub fn quote(text: &str) -> String {
    format!("{:?}", shorten(text))
}
