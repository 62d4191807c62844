//! Numbers to lines: asks a method for each answer, prints it into a buffer, and
//! remembers the line if n is small.

use super::problem::{first_to_reach, max_n, Method, Solver};
use super::{digits, Error};
use std::convert::TryInto;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// The buffer is full at this many bytes.
const BLOCK: usize = 256 * 1024;
/// It has room for one more line beyond that. The longest, for 50 dice, is under 8 KiB.
const MAX_LINE: usize = 16 * 1024;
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
    /// Slot n remembers a line of up to nine bytes: its first eight, then its length, which
    /// is 0 if the slot is empty. Slots this small stay in the cache, and need no loop to copy.
    slots: Vec<[u8; 9]>,
    /// Item n is the line for that n, once it has been asked for.
    lists: Vec<String>,
    /// The `Number` method that was used last, and the n past the slots that go to it.
    /// Finding the method anew for each large n would take over a tenth longer.
    formula: Option<(RangeInclusive<u64>, Formula)>,
    /// Its size is fixed, which spares the fast path a check.
    buffer: Box<[u8; BLOCK + MAX_LINE]>,
    filled: usize,
    sink: BufWriter<&'a mut dyn Write>,
}

impl<'a> Output<'a> {
    pub fn new(min_n: u64, methods: &'a [Method], sink: &'a mut dyn Write) -> Output<'a> {
        let buffer = vec![0; BLOCK + MAX_LINE].into_boxed_slice();
        Output {
            min_n,
            methods,
            tables: vec![Vec::new(); methods.len()],
            // They go as far as the first method reaches, and no further than a judge asks.
            slots: vec![[0; 9]; methods[0].reach.min(32_767) as usize + 1],
            lists: vec![String::new(); LISTS],
            formula: None,
            buffer: buffer.try_into().expect("the sizes are the same"),
            filled: 0,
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
        self.solve(n)
    }

    /// Prints a line that has no slot. It is not inlined, so that the fast path keeps
    /// its registers.
    #[inline(never)]
    fn solve(&mut self, n: u64) -> bool {
        if self.is_full() {
            return false;
        }
        let room = &mut self.buffer[self.filled..][..MAX_LINE];
        if let Some((_, solve)) = self
            .formula
            .as_ref()
            .filter(|(range, _)| range.contains(&n))
        {
            self.filled += digits::line(solve(n), room);
            return true;
        }
        let i = match first_to_reach(self.methods, n) {
            Some(i) if n >= self.min_n => i,
            _ => return false,
        };
        let method = &self.methods[i];
        let len = match method.solver {
            Solver::Table(build) => {
                let table = &mut self.tables[i];
                // A table goes only as far as the first n needs, which keeps a small
                // input quick. It goes much further if a later n needs more.
                if n >= table.len() as u64 {
                    let further = method.reach.min(TABLE.max(n.saturating_mul(2)));
                    *table = build(index(if table.is_empty() { n } else { further }));
                }
                digits::line(table[index(n)].into(), room)
            }
            Solver::Number(solve) => {
                let taken = max_n(&self.methods[..i]).max(self.slots.len() as u64 - 1);
                self.formula = Some((self.min_n.max(taken + 1)..=method.reach, solve));
                digits::line(solve(n), room)
            }
            Solver::List(solve) => {
                let mut unremembered = String::new();
                let list = self.lists.get_mut(index(n)).unwrap_or(&mut unremembered);
                if list.is_empty() {
                    // Rust's debug form of a list, `[1, 2, 3]`, is the judge's.
                    *list = format!("{:?}\n", solve(n));
                    assert!(list.len() <= MAX_LINE, "a list is longer than MAX_LINE");
                }
                room[..list.len()].copy_from_slice(list.as_bytes());
                list.len()
            }
        };
        if let Some(slot) = self.slots.get_mut(index(n)).filter(|_| len <= 9) {
            slot[..8].copy_from_slice(&room[..8]);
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
        // It is emptied even on failure, as a second try would repeat what got through.
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])?;
        Ok(&mut self.sink)
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.drain().and_then(Write::flush).map_err(Error::Write)
    }
}

/// `n` as an index. Where usize is narrow, a large n must not wrap to a small one.
fn index(n: u64) -> usize {
    n.min(usize::MAX as u64) as usize
}
