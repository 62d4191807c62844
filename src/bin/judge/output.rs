//! Numbers to lines: asks a method for each answer, prints it into a buffer, and
//! remembers the line if n is small.

use super::problem::{first_to_reach, Method, Solver};
use super::{digits, Error};
use std::io::{self, BufWriter, Write};

/// The buffer is full at this many bytes, and has room for any one line beyond.
const BLOCK: usize = 256 * 1024;
const ROOM: usize = 16 * 1024;

pub struct Output<'a> {
    min_n: u64,
    methods: &'a [Method],
    /// Each method's table, as far as that is built.
    tables: Vec<Vec<u32>>,
    /// By n, the first eight bytes of a line of nine or fewer, then its length, or 0.
    /// Slots this small stay in the cache, and are copied without a loop.
    slots: Vec<[u8; 9]>,
    /// By n, each list that has been asked for.
    lists: Vec<String>,
    buffer: Vec<u8>,
    filled: usize,
    sink: BufWriter<&'a mut dyn Write>,
}

impl<'a> Output<'a> {
    pub fn new(min_n: u64, methods: &'a [Method], sink: &'a mut dyn Write) -> Output<'a> {
        Output {
            min_n,
            methods,
            tables: vec![Vec::new(); methods.len()],
            // As far as the first method reaches, and no further than a judge asks.
            slots: vec![[0; 9]; methods[0].reach.min(32_767) as usize + 1],
            lists: Vec::new(),
            buffer: vec![0; BLOCK + ROOM],
            filled: 0,
            sink: BufWriter::new(sink),
        }
    }

    /// Prints the line for `n`. Declines if n is out of range or the buffer is full.
    #[inline(always)]
    pub fn print(&mut self, n: u64) -> bool {
        let slot = self.slots.get(n.min(usize::MAX as u64) as usize);
        match (slot, self.buffer.get_mut(self.filled..self.filled + 9)) {
            (Some(slot), Some(room)) if slot[8] > 0 => {
                self.filled += usize::from(slot[8]);
                room[..8].copy_from_slice(&slot[..8]);
                room[8] = b'\n';
                true
            }
            _ => self.solve(n),
        }
    }

    /// Marked cold, so that the fast path keeps its registers.
    #[cold]
    fn solve(&mut self, n: u64) -> bool {
        if self.is_full() || n < self.min_n {
            return false;
        }
        let room = &mut self.buffer[self.filled..];
        let (Method { reach, solver, .. }, table) = match first_to_reach(self.methods, n) {
            Some(i) => (&self.methods[i], &mut self.tables[i]),
            None => return false,
        };
        let len = match solver {
            Solver::Table(build) => {
                // As far as the first n needs, which keeps a small input quick, and
                // whole if a later n needs more.
                if n >= table.len() as u64 {
                    *table = build(if table.is_empty() { n } else { *reach } as usize);
                }
                digits::line(table[n as usize].into(), room)
            }
            Solver::Number(solve) => digits::line(solve(n), room),
            Solver::List(solve) => {
                self.lists.resize_with(*reach as usize + 1, String::new);
                let line = &mut self.lists[n as usize];
                if line.is_empty() {
                    // Rust's debug form of a list, `[1, 2, 3]`, is the judge's.
                    *line = format!("{:?}\n", solve(n));
                }
                room[..line.len()].copy_from_slice(line.as_bytes());
                line.len()
            }
        };
        if n < self.slots.len() as u64 && len <= 9 {
            self.slots[n as usize][..8].copy_from_slice(&room[..8]);
            self.slots[n as usize][8] = len as u8;
        }
        self.filled += len;
        true
    }

    pub fn is_full(&self) -> bool {
        self.filled >= BLOCK
    }

    /// Passes the buffer on, and returns where it went, for more to follow it.
    pub fn drain(&mut self) -> io::Result<&mut dyn Write> {
        // Emptied even on failure: a second try would repeat what got through.
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])?;
        Ok(&mut self.sink)
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.drain().and_then(Write::flush).map_err(Error::Write)
    }
}
