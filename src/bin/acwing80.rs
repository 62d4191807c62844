//! AcWing 80, dice sums: throw a six-sided die n times. For each total from n
//! to 6n, how many ordered throws give it? The judge asks for n up to 10.
//!
//! The last die shows 1 to 6, and the others make up the rest of the total:
//!
//! ```text
//! throws(n, total) = throws(n - 1, total - 1) + … + throws(n - 1, total - 6)
//! ```
//!
//! The two methods differ in where they start, and take O(n²) additions each. The
//! tests compare both with listing every throw, and with inclusion-exclusion.
//!
//! This file needs `driver/` and `trace/` beside it. What to paste is in `submit/`.

#![forbid(unsafe_code)]

mod driver;
#[path = "trace/acwing80.rs"]
mod trace;

use driver::Solver::List;
use driver::{Method, Problem};
use std::io::{self, Write};
use std::process::ExitCode;

const FACES: usize = 6;

/// The counts outgrow u64 at n = 27, and u128 at n = 52.
const MAX_DICE: u64 = 50;

/// The recurrence: from the throws for each total, those with one more die.
fn add_die(throws: &[u128]) -> Vec<u128> {
    let mut next = vec![0; throws.len() + FACES];
    for (rest, count) in throws.iter().enumerate() {
        for face in 1..=FACES {
            next[rest + face] += count;
        }
    }
    next
}

/// throws(0, 0) = 1: there is one way to throw no dice, and it totals 0.
const NO_DICE: [u128; 1] = [1];

fn from_no_dice(n: u64) -> Vec<u128> {
    let mut throws = NO_DICE.to_vec();
    for _ in 1..=n {
        throws = add_die(&throws);
    }
    // No total is below n.
    throws.split_off(n as usize)
}

/// throws(1, 1..6) = 1: one die shows each face in one way, and never 0.
const ONE_DIE: [u128; 7] = [0, 1, 1, 1, 1, 1, 1];

fn from_one_die(n: u64) -> Vec<u128> {
    let mut throws = ONE_DIE.to_vec();
    for _ in 2..=n {
        throws = add_die(&throws);
    }
    throws.split_off(n as usize)
}

/// A histogram. The likeliest total, in the middle, has a bar of 40.
fn explain(n: u64, out: &mut dyn Write) -> io::Result<()> {
    let throws = from_no_dice(n);
    let peak = throws[throws.len() / 2];
    let width = peak.to_string().len().max("count".len());
    // 6^50 is past u128, though no single count is.
    let all = (FACES as f64).powi(n as i32);
    writeln!(out, "total  {:>width$}  probability", "count")?;
    for (total, count) in (n..).zip(throws) {
        let probability = match count as f64 / all {
            tiny if tiny < 1e-4 => format!("{tiny:.3e}"),
            share => format!("{share:.6}"),
        };
        let bar = "#".repeat((count as f64 / peak as f64 * 40.0).ceil() as usize);
        writeln!(out, "{total:>5}  {count:>width$}  {probability:>11}  {bar}")?;
    }
    Ok(())
}

const ABOUT: &str = "\
AcWing 80, dice sums: for each n, print how many ordered throws of n six-sided
dice give each total from n to 6n, as a list.

Example: 2 gives [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
With --explain, the picture is a histogram of the totals.";

fn main() -> ExitCode {
    driver::run(Problem {
        name: "acwing80",
        about: ABOUT,
        min_n: 1,
        methods: &[
            Method {
                name: "from-no-dice",
                reach: MAX_DICE,
                solver: List(from_no_dice),
                trace: trace::from_no_dice,
            },
            Method {
                name: "from-one-die",
                reach: MAX_DICE,
                solver: List(from_one_die),
                trace: trace::from_one_die,
            },
        ],
        explain,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_rows_match_listing_every_throw() {
        for n in 1..=7 {
            let mut counts = vec![0; 5 * n as usize + 1];
            for throw in 0..6usize.pow(n) {
                counts[(0..n).map(|die| throw / 6usize.pow(die) % 6).sum::<usize>()] += 1;
            }
            assert_eq!(from_no_dice(n.into()), counts, "n = {n}");
            assert_eq!(from_one_die(n.into()), counts, "n = {n}");
        }
    }

    /// Shares `i` spare pips among n dice, less the ways in which `over` of the
    /// dice pass six. Terms may wrap; the sum, which fits, is still exact.
    #[test]
    fn every_row_is_symmetric_and_matches_inclusion_exclusion() {
        const DICE: usize = MAX_DICE as usize;
        let mut choose = vec![[0u128; DICE + 1]; 6 * DICE];
        for top in 0..choose.len() {
            choose[top][0] = 1;
            for k in 1..=top.min(DICE) {
                choose[top][k] = choose[top - 1][k - 1].wrapping_add(choose[top - 1][k]);
            }
        }
        for n in 1..=DICE {
            let count = |i: usize| {
                (0..=i / 6).rev().fold(0, |later, over| {
                    let shares = choose[i - 6 * over + n - 1][n - 1];
                    choose[n][over].wrapping_mul(shares).wrapping_sub(later)
                })
            };
            let row: Vec<u128> = (0..=5 * n).map(count).collect();
            assert_eq!(from_no_dice(n as u64), row, "n = {n}");
            assert_eq!(from_one_die(n as u64), row, "n = {n}");
            assert!(row.iter().eq(row.iter().rev()), "n = {n}");
        }
    }

    #[test]
    fn peak_for_ten_dice_is_as_in_oeis_a018901() {
        assert_eq!(from_no_dice(10).iter().max(), Some(&4_395_456));
    }
}
