//! The loop that reads a block, answers its numbers and writes the answers out.

use super::error::Error;
use super::output::Output;
use super::plain::Reader;
use super::{fast, Problem};
use std::io::{self, ErrorKind, Read, Write};

/// Bytes per read.
const BLOCK: usize = 256 * 1024;

/// Answers every number in `source`, up to the first fault.
pub fn run<P: Problem>(
    problem: P,
    explain: bool,
    source: &mut dyn Read,
    sink: &mut dyn Write,
) -> Result<(), Error> {
    // The block starts on a cache line. At 16 bytes past a page boundary, where
    // the allocator puts it, some AMD processors are far slower to copy into it.
    let mut memory: Vec<u8> = vec![0; BLOCK + 64];
    let skip: usize = 64 - memory.as_ptr() as usize % 64;
    let block: &mut [u8] = &mut memory[skip..skip + BLOCK];
    let mut stream: Stream<P> = Stream {
        problem,
        explain,
        reader: Reader::new(P::RANGE),
        output: Output::new(sink),
    };
    while !stream.reader.ended {
        let outcome: Result<(), Error> = match source.read(block) {
            Ok(0) => stream.plain_path(None),
            Ok(len) => stream.answer_block(&block[..len]),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Err(cause) => Err(Error::Read(cause)),
        };
        // Answers go out before an error is reported, and before a read can block.
        stream.output.flush().map_err(Error::Write)?;
        outcome?;
    }
    Ok(())
}

struct Stream<'a, P> {
    problem: P,
    explain: bool,
    reader: Reader,
    output: Output<'a>,
}

impl<P: Problem> Stream<'_, P> {
    fn answer_block(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        while !bytes.is_empty() && !self.reader.ended {
            let mut read: usize = 0;
            if bytes[0].is_ascii_digit() && self.reader.is_idle() && !self.explain {
                read = self.fast_path(bytes).map_err(Error::Write)?;
            }
            if read == 0 {
                self.plain_path(Some(bytes[0]))?;
                read = 1;
            }
            bytes = &bytes[read..];
        }
        Ok(())
    }

    /// Returns how many of the bytes it took.
    fn fast_path(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let done: fast::Track = fast::answer(&mut self.problem, bytes, self.output.room()?);
        self.reader.line += fast::count_newlines(&bytes[..done.read]);
        self.output.advance(done.written);
        Ok(done.read)
    }

    fn plain_path(&mut self, byte: Option<u8>) -> Result<(), Error> {
        match self.reader.push(byte)? {
            Some(n) => self.reply(n).map_err(Error::Write),
            None => Ok(()),
        }
    }

    fn reply(&mut self, n: u64) -> io::Result<()> {
        let len: usize = self.problem.answer(n, self.output.room()?);
        self.output.advance(len);
        if self.explain {
            self.problem.explain(n, &mut self.output)?;
        }
        Ok(())
    }
}
