//! An output buffer that answers are written straight into.

use super::{BLOCK, ROOM};
use std::io::{self, Write};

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
