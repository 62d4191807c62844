//! HDU 1284, coin change: in how many ways can N be paid with coins worth 1, 2
//! and 3, if order doesn't matter? The judge asks for many N below 32768.
//!
//! This is the unbounded knapsack. Admit the coins one at a time. A way to pay
//! `n` either does without the newest coin, or uses one and pays the rest:
//!
//! ```text
//! ways(coin, n) = ways(coin - 1, n) + ways(coin, n - coin),   ways(coin, 0) = 1
//! ```
//!
//! The compiler fills the table in O(N) and turns it into digits, so a query is
//! one look-up. Past the table, up to 10^18, the closed form answers in O(1).
//!
//! The tests hold the table, the closed form and the generating function equal
//! over the whole table, and check large N by counting the threes.

mod digits;
mod judge;

use digits::Line;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

const TABLE_LEN: usize = 32768;

/// The ways to pay each amount with coins worth 1 to `largest_coin`. With three
/// coins the last is 89,489,408, which fits u32 and `Line`.
const fn knapsack(largest_coin: usize) -> [u32; TABLE_LEN] {
    // With ones alone there is a single way to pay anything.
    let mut ways: [u32; TABLE_LEN] = [1; TABLE_LEN];
    let mut coin: usize = 2;
    while coin <= largest_coin {
        // Upwards, so that `ways[n - coin]` may already use this coin.
        let mut n: usize = coin;
        while n < TABLE_LEN {
            ways[n] += ways[n - coin];
            n += 1;
        }
        coin += 1;
    }
    ways
}

/// The integer nearest to (n + 3)² / 12 (OEIS A001399); adding 6 does the
/// rounding. The square is about 10^36 at most, and u128 holds 3 · 10^38.
fn closed_form(n: u64) -> u128 {
    ((u128::from(n) + 3).pow(2) + 6) / 12
}

// Two items, because Rust 1.63 gives each a million steps to be evaluated in.
static WAYS: [u32; TABLE_LEN] = knapsack(3);
static LINES: [Line; TABLE_LEN] = as_lines(&WAYS);

const fn as_lines(ways: &[u32; TABLE_LEN]) -> [Line; TABLE_LEN] {
    let mut lines: [Line; TABLE_LEN] = [Line::new(0); TABLE_LEN];
    let mut n: usize = 0;
    while n < TABLE_LEN {
        lines[n] = Line::new(ways[n]);
        n += 1;
    }
    lines
}

/// Not inlined, to keep the loop over the table tight.
#[cold]
#[inline(never)]
fn put_past_table(n: u64, room: &mut [u8]) -> usize {
    let line: String = format!("{}\n", closed_form(n));
    room[..line.len()].copy_from_slice(line.as_bytes());
    line.len()
}

struct Coins;

impl judge::Problem for Coins {
    const NAME: &'static str = "hdu1284";
    const ABOUT: &'static str = "\
HDU 1284, coin change: for each N, print the number of ways to pay N with coins
worth 1, 2 and 3. Order doesn't matter.

Example: 2934 gives 718831";
    const RANGE: RangeInclusive<u64> = 0..=10u64.pow(18);
    const LONGEST: usize = 36;

    #[inline]
    fn answer(&mut self, n: u64, room: &mut [u8]) -> usize {
        if n < TABLE_LEN as u64 {
            LINES[n as usize].put(room)
        } else {
            put_past_table(n, room)
        }
    }

    /// The knapsack's column for `n`. With ones and twos, a way is fixed by how
    /// many twos it has: 0 to n / 2.
    fn explain(&self, n: u64, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "ways using {{1}}:       1")?;
        writeln!(out, "ways using {{1, 2}}:    {}", n / 2 + 1)?;
        writeln!(out, "ways using {{1, 2, 3}}: {}", closed_form(n))
    }
}

fn main() -> ExitCode {
    judge::main(Coins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::Problem;

    fn answer(n: u64) -> String {
        let mut room = [0; Coins::LONGEST];
        let len = Coins.answer(n, &mut room);
        String::from_utf8(room[..len].to_vec()).unwrap()
    }

    /// Multiplies out (1 + x + x² + …)(1 + x² + x⁴ + …)(1 + x³ + x⁶ + …).
    fn generating_function() -> Vec<u32> {
        let mut product = vec![1; TABLE_LEN];
        for coin in [2, 3] {
            let mut next = vec![0; TABLE_LEN];
            for power in (0..TABLE_LEN).step_by(coin) {
                for (sum, term) in next[power..].iter_mut().zip(&product) {
                    *sum = u32::wrapping_add(*sum, *term);
                }
            }
            product = next;
        }
        product
    }

    /// Each number of threes leaves a rest with rest / 2 + 1 ways. Two more
    /// threes take 3 off that, so even and odd counts form arithmetic series.
    fn by_counting_threes(n: u64) -> u128 {
        let series = |rest: u64| {
            let (first, terms) = (u128::from(rest / 2 + 1), u128::from(rest / 6 + 1));
            terms * first - 3 * terms * (terms - 1) / 2
        };
        series(n) + n.checked_sub(3).map_or(0, series)
    }

    #[test]
    fn table_generating_function_and_closed_form_agree() {
        for (n, ways) in (0..).zip(generating_function()) {
            assert_eq!(answer(n), format!("{ways}\n"), "N = {n}");
            assert_eq!(closed_form(n), u128::from(ways), "N = {n}");
            assert_eq!(by_counting_threes(n), u128::from(ways), "N = {n}");
        }
    }

    #[test]
    fn the_seam_and_every_magnitude_up_to_the_limit() {
        let near_powers = (5..=18).flat_map(|e| 10u64.pow(e) - 12..=10u64.pow(e));
        for n in (32_760..35_000).chain(near_powers) {
            assert_eq!(answer(n), format!("{}\n", by_counting_threes(n)), "N = {n}");
        }
    }

    #[test]
    fn explanation_is_the_knapsack_column() {
        let rows = [knapsack(1), knapsack(2), knapsack(3)];
        for n in 0..TABLE_LEN {
            let mut out = Vec::new();
            Coins.explain(n as u64, &mut out).unwrap();
            let text = String::from_utf8(out).unwrap();
            let column = text.lines().map(|line| line.rsplit(' ').next().unwrap());
            assert!(
                column.eq(rows.iter().map(|row| row[n].to_string())),
                "N = {n}"
            );
        }
    }
}
