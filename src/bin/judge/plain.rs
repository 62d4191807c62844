//! The plain reader, which defines what input is accepted. It takes one byte at
//! a time, so a read may end anywhere.

use super::decode::{Decoder, CTRL_Z};
use super::error::Error;
use super::token::Token;
use std::ops::RangeInclusive;

pub struct Reader {
    /// The line being read, counted from 1.
    pub line: u64,
    pub ended: bool,
    after_cr: bool,
    decoder: Decoder,
    token: Token,
}

impl Reader {
    pub fn new(range: RangeInclusive<u64>) -> Reader {
        Reader {
            line: 1,
            ended: false,
            after_cr: false,
            decoder: Decoder::default(),
            token: Token::new(range),
        }
    }

    /// Whether nothing is half read, so that the fast path may take over.
    pub fn is_idle(&self) -> bool {
        self.token.is_empty() && self.decoder.expects_ascii() && !self.after_cr
    }

    /// Takes a byte, or `None` at the end of the input, and returns the number
    /// that this completes, if any.
    pub fn push(&mut self, byte: Option<u8>) -> Result<Option<u64>, Error> {
        let line: u64 = self.line;
        let located = |cause: String| Error::Input(line, cause);
        let c: char = match self.decoder.push(byte).map_err(located)? {
            Some(c) => c,
            None => return Ok(None),
        };
        self.line += u64::from(c == '\r' || (c == '\n' && !self.after_cr));
        self.after_cr = c == '\r';
        self.ended = c == CTRL_Z;
        let c: char = if self.after_cr || self.ended { '\n' } else { c };
        self.token.push(c).map_err(located)
    }
}
