//! An output buffer that answers are written straight into.

use std::io::{self, Write};

/// A write is due once this many bytes wait. At twice the size of a read, one
/// write usually takes all that read's answers.
const BLOCK: usize = 512 * 1024;

/// Free bytes that are always at hand: many times the longest line.
pub const ROOM: usize = 64 * 1024;

pub struct Output<'a> {
    buffer: Vec<u8>,
    len: usize,
    sink: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Output<'a> {
        let buffer: Vec<u8> = vec![0; BLOCK + ROOM];
        Output {
            buffer,
            len: 0,
            sink,
        }
    }

    /// The `ROOM` bytes where the next answers go, after a flush if one is due.
    pub fn room(&mut self) -> io::Result<&mut [u8]> {
        if self.len >= BLOCK {
            self.flush()?;
        }
        Ok(&mut self.buffer[self.len..][..ROOM])
    }

    /// Keeps the first `len` bytes of the room.
    pub fn advance(&mut self, len: usize) {
        self.len += len;
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let len: usize = self.room()?.write(bytes)?;
        self.advance(len);
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Emptied even on failure: a second try would repeat what got through.
        let len: usize = std::mem::take(&mut self.len);
        self.sink.write_all(&self.buffer[..len])?;
        self.sink.flush()
    }
}
