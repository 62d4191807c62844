//! The loop that reads a block, answers its numbers and writes the answers out.

use super::error::Error;
use super::fast::bare_number;
use super::output::Output;
use super::plain::Reader;
use super::{Problem, BLOCK};
use std::io::{self, ErrorKind, Read, Write};

/// Answers every number in `source`, up to the first fault.
pub fn run<P: Problem>(
    problem: P,
    explain: bool,
    source: &mut dyn Read,
    sink: &mut dyn Write,
) -> Result<(), Error> {
    // The block starts on a cache line. At the 16 bytes past a page where the
    // allocator puts it, some AMD processors copy into it three times as slowly.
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
        while !self.reader.ended {
            if self.reader.is_idle() && !self.explain {
                let line: &mut u64 = &mut self.reader.line;
                bytes = fast_path(&mut self.problem, bytes, line, &mut self.output);
            }
            match bytes.first() {
                Some(&byte) => self.plain_path(Some(byte))?,
                None => break,
            }
            bytes = &bytes[1..];
        }
        Ok(())
    }

    fn plain_path(&mut self, byte: Option<u8>) -> Result<(), Error> {
        match self.reader.push(byte)? {
            Some(n) => self.reply(n).map_err(Error::Write),
            None => Ok(()),
        }
    }

    fn reply(&mut self, n: u64) -> io::Result<()> {
        let problem: &mut P = &mut self.problem;
        self.output.put(|room| problem.answer(n, room))?;
        if self.explain {
            self.problem.explain(n, &mut self.output)?;
        }
        Ok(())
    }
}

/// Answers bare numbers while the output has room, and returns the bytes left.
/// It does no I/O and is not inlined, so that its state stays in registers.
#[inline(never)]
fn fast_path<'a, P: Problem>(
    problem: &mut P,
    mut bytes: &'a [u8],
    line: &mut u64,
    output: &mut Output,
) -> &'a [u8] {
    let (min, max): (u64, u64) = P::RANGE.into_inner();
    output.fill(|room| Some(problem.answer(bare_number(&mut bytes, line, min, max)?, room)));
    bytes
}
