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

    /// Lets `text` write at the start of `ROOM` free bytes, and keeps as many as it says.
    pub fn put(&mut self, text: impl FnOnce(&mut [u8]) -> usize) -> io::Result<()> {
        if self.len >= BLOCK {
            self.flush()?;
        }
        self.len += text(&mut self.buffer[self.len..self.len + ROOM]);
        Ok(())
    }

    /// As `put`, again and again, until `text` has no more or the block is full.
    #[inline(always)]
    pub fn fill(&mut self, mut text: impl FnMut(&mut [u8]) -> Option<usize>) {
        let buffer: &mut [u8] = &mut self.buffer[..BLOCK + ROOM];
        let mut len: usize = self.len;
        while len < BLOCK {
            match text(&mut buffer[len..len + ROOM]) {
                Some(more) => len += more,
                None => break,
            }
        }
        self.len = len;
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let len: usize = bytes.len().min(ROOM);
        self.put(|room| {
            room[..len].copy_from_slice(&bytes[..len]);
            len
        })?;
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Emptied even on failure: a second try would repeat what got through.
        let len: usize = std::mem::take(&mut self.len);
        self.sink.write_all(&self.buffer[..len])?;
        self.sink.flush()
    }
}
