//! AcWing 80, dice sums: throw a six-sided die n times. For each total from n
//! to 6n, how many ordered throws give it? The judge asks for n up to 10.
//!
//! The last die shows 1 to 6, and the others make up the rest of the total:
//!
//! ```text
//! throws(n, total) = throws(n - 1, total - 1) + … + throws(n - 1, total - 6)
//! throws(0, 0) = 1
//! ```
//!
//! Rows up to n take O(n²) additions. Each row and its text is made once, when
//! first needed, so a repeated query is one copy. We answer up to n = 50, in
//! u128: the counts outgrow u64 at n = 27 and u128 at n = 52.
//!
//! The tests compare with the DP started from one die, with listing every throw
//! for small n, and with inclusion-exclusion for every row.

mod judge;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

const FACES: usize = 6;
const MAX_DICE: usize = 50;

/// The row for one more die. A row starts at its smallest total, so index `i`
/// of the row for n dice counts the total n + i.
fn add_die(throws: &[u128]) -> Vec<u128> {
    let mut next: Vec<u128> = vec![0; throws.len() + FACES - 1];
    for (i, count) in throws.iter().enumerate() {
        for reached in &mut next[i..i + FACES] {
            *reached += count;
        }
    }
    next
}

/// Both vectors are indexed by the number of dice.
struct Dice {
    rows: Vec<Vec<u128>>,
    /// Each row as the judge prints it; empty until it is asked for.
    lines: Vec<Vec<u8>>,
}

impl Dice {
    fn new() -> Dice {
        Dice {
            rows: vec![vec![1]],
            lines: vec![Vec::new(); MAX_DICE + 1],
        }
    }

    fn row(&mut self, dice: usize) -> &[u128] {
        for fewer in self.rows.len() - 1..dice {
            self.rows.push(add_die(&self.rows[fewer]));
        }
        &self.rows[dice]
    }
}

impl judge::Problem for Dice {
    const NAME: &'static str = "acwing80";
    const ABOUT: &'static str = "\
AcWing 80, dice sums: for each n, print how many ordered throws of n six-sided
dice give each total from n to 6n, as a list.

Example: 2 gives [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]";
    const RANGE: RangeInclusive<u64> = 1..=MAX_DICE as u64;
    const LONGEST: usize = 8 * 1024;

    #[inline]
    fn answer(&mut self, n: u64, room: &mut [u8]) -> usize {
        let dice: usize = n as usize;
        if self.lines[dice].is_empty() {
            // Rust's debug form of a list, `[1, 2, 3]`, is the judge's.
            self.lines[dice] = format!("{:?}\n", self.row(dice)).into_bytes();
        }
        let line: &[u8] = &self.lines[dice];
        room[..line.len()].copy_from_slice(line);
        line.len()
    }

    /// A histogram. The likeliest total, in the middle, has a bar of 40.
    fn explain(&self, n: u64, out: &mut dyn Write) -> io::Result<()> {
        let throws: &[u128] = &self.rows[n as usize];
        let peak: u128 = throws[throws.len() / 2];
        let width: usize = peak.to_string().len().max("count".len());
        // 6^50 is past u128, though no single count is.
        let all: f64 = (FACES as f64).powi(n as i32);
        writeln!(out, "total  {:>width$}  probability", "count")?;
        for (total, &count) in (n..).zip(throws) {
            let probability: String = match count as f64 / all {
                tiny if tiny < 1e-4 => format!("{tiny:.3e}"),
                share => format!("{share:.6}"),
            };
            let bar: String = "#".repeat((count as f64 / peak as f64 * 40.0).ceil() as usize);
            writeln!(out, "{total:>5}  {count:>width$}  {probability:>11}  {bar}")?;
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    judge::main(Dice::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::Problem;

    #[test]
    fn starting_from_one_die_gives_the_same_lines() {
        let mut dice = Dice::new();
        let mut by_total = vec![0u128, 1, 1, 1, 1, 1, 1];
        for n in 1..=MAX_DICE {
            let mut line = vec![0; Dice::LONGEST];
            let len = dice.answer(n as u64, &mut line);
            line.truncate(len);
            assert_eq!(
                line,
                format!("{:?}\n", &by_total[n..]).as_bytes(),
                "n = {n}"
            );
            by_total = (0..=6 * (n + 1))
                .map(|total| by_total.iter().take(total).skip(total.max(6) - 6).sum())
                .collect();
        }
    }

    #[test]
    fn small_rows_match_listing_every_throw() {
        for n in 1..=7 {
            let mut counts = vec![0; 5 * n as usize + 1];
            for throw in 0..6usize.pow(n) {
                counts[(0..n).map(|die| throw / 6usize.pow(die) % 6).sum::<usize>()] += 1;
            }
            assert_eq!(Dice::new().row(n as usize), counts, "n = {n}");
        }
    }

    /// Shares `i` spare pips among n dice, less the ways in which `over` of the
    /// dice pass six. Terms may wrap; the sum, which fits, is still exact.
    #[test]
    fn every_row_is_symmetric_and_matches_inclusion_exclusion() {
        let mut choose = vec![[0u128; MAX_DICE + 1]; 6 * MAX_DICE];
        for top in 0..choose.len() {
            choose[top][0] = 1;
            for k in 1..=top.min(MAX_DICE) {
                choose[top][k] = choose[top - 1][k - 1].wrapping_add(choose[top - 1][k]);
            }
        }
        let mut dice = Dice::new();
        for n in (1..=MAX_DICE).rev() {
            let count = |i: usize| {
                (0..=i / 6).rev().fold(0, |later, over| {
                    let shares = choose[i - 6 * over + n - 1][n - 1];
                    choose[n][over].wrapping_mul(shares).wrapping_sub(later)
                })
            };
            let row = dice.row(n);
            assert_eq!(
                row,
                (0..=5 * n).map(count).collect::<Vec<u128>>(),
                "n = {n}"
            );
            assert!(row.iter().eq(row.iter().rev()), "n = {n}");
        }
    }

    #[test]
    fn peak_for_ten_dice_is_as_in_oeis_a018901() {
        assert_eq!(Dice::new().row(10).iter().max(), Some(&4_395_456));
    }
}
