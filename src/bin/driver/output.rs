//! Numbers to lines: asks a method for each answer, prints it into a buffer, and
//! remembers the line if n is small.

use super::problem::{first_to_reach, max_n, Method, Solver};
use super::{digits, Error};
use std::convert::TryInto;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// The buffer is full at this many bytes, and has room for any one number beyond.
const BLOCK: usize = 256 * 1024;
/// Lists are remembered for n below this.
const LISTS: usize = 256;
/// A table is grown to this length at once, if its method reaches so far.
const TABLE: u64 = 1 << 18;

type Formula = fn(u64) -> u128;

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
    /// The `Number` method used last, and the n past the slots that go to it.
    formula: Option<(RangeInclusive<u64>, Formula)>,
    /// Of a fixed size, which spares the fast path a check.
    buffer: Box<[u8; BLOCK + digits::LINE_ROOM]>,
    filled: usize,
    /// The end of a list that did not fit the buffer.
    spill: Vec<u8>,
    sink: BufWriter<&'a mut dyn Write>,
}

impl<'a> Output<'a> {
    pub fn new(min_n: u64, methods: &'a [Method], sink: &'a mut dyn Write) -> Output<'a> {
        let buffer = vec![0; BLOCK + digits::LINE_ROOM].into_boxed_slice();
        Output {
            min_n,
            methods,
            tables: vec![Vec::new(); methods.len()],
            // As far as the first method reaches, and no further than a judge asks.
            slots: vec![[0; 9]; methods[0].reach.min(32_767) as usize + 1],
            lists: vec![String::new(); LISTS],
            formula: None,
            buffer: buffer.try_into().expect("the sizes are the same"),
            filled: 0,
            spill: Vec::new(),
            sink: BufWriter::new(sink),
        }
    }

    /// Prints the line for `n`. Declines if n is out of range or the buffer is full.
    #[inline(always)]
    pub fn print(&mut self, n: u64) -> bool {
        if let Some(slot @ [.., 1..=255]) = self.slots.get(index(n)) {
            if self.filled < BLOCK {
                let room = &mut self.buffer[self.filled..self.filled + 9];
                self.filled += usize::from(slot[8]);
                room[..8].copy_from_slice(&slot[..8]);
                room[8] = b'\n';
                return true;
            }
        }
        self.print_long(n)
    }

    /// The short ways for lines that have no slot. Not inlined, so that the fast path
    /// keeps its registers.
    #[inline(never)]
    fn print_long(&mut self, n: u64) -> bool {
        if self.is_full() {
            return false;
        }
        let room = &mut self.buffer[self.filled..];
        self.filled += match (&self.formula, self.lists.get(index(n))) {
            (Some((range, solve)), _) if range.contains(&n) => {
                digits::line(solve(n), &mut room[..digits::LINE_ROOM])
            }
            (_, Some(list)) if !list.is_empty() => copy(list, room, &mut self.spill),
            _ => return self.solve(n),
        };
        true
    }

    #[inline(never)]
    fn solve(&mut self, n: u64) -> bool {
        let i = match first_to_reach(self.methods, n) {
            Some(i) if n >= self.min_n => i,
            _ => return false,
        };
        let (method, table, start) = (&self.methods[i], &mut self.tables[i], self.filled);
        let len = match method.solver {
            Solver::Table(build) => {
                // As far as the first n needs, which keeps a small input quick, and
                // far further if a later n needs more.
                if n >= table.len() as u64 {
                    let further = method.reach.min(TABLE.max(n.saturating_mul(2)));
                    *table = build(index(if table.is_empty() { n } else { further }));
                }
                digits::line(table[index(n)].into(), &mut self.buffer[start..])
            }
            Solver::Number(solve) => {
                let taken = max_n(&self.methods[..i]).max(self.slots.len() as u64 - 1);
                self.formula = Some((self.min_n.max(taken + 1)..=method.reach, solve));
                digits::line(solve(n), &mut self.buffer[start..])
            }
            Solver::List(solve) => {
                // Rust's debug form of a list, `[1, 2, 3]`, is the judge's.
                let list = format!("{:?}\n", solve(n));
                let len = copy(&list, &mut self.buffer[start..], &mut self.spill);
                if let Some(remembered) = self.lists.get_mut(index(n)) {
                    *remembered = list;
                }
                len
            }
        };
        if let Some(slot) = self.slots.get_mut(index(n)).filter(|_| len <= 9) {
            slot[..8].copy_from_slice(&self.buffer[start..start + 8]);
            slot[8] = len as u8;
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
        let spill = std::mem::take(&mut self.spill);
        self.sink.write_all(&self.buffer[..filled])?;
        self.sink.write_all(&spill)?;
        Ok(&mut self.sink)
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.drain().and_then(Write::flush).map_err(Error::Write)
    }
}

/// Puts `list` in `room`, and in `spill` once that is full. Returns the room used.
fn copy(list: &str, room: &mut [u8], spill: &mut Vec<u8>) -> usize {
    let (fits, rest) = list.as_bytes().split_at(list.len().min(room.len()));
    room[..fits.len()].copy_from_slice(fits);
    if !rest.is_empty() {
        *spill = rest.to_vec();
    }
    fits.len()
}

/// `n` as an index. Where usize is narrow, a large n must not wrap to a small one.
fn index(n: u64) -> usize {
    n.min(usize::MAX as u64) as usize
}
