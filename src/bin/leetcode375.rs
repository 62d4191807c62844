//! LeetCode 375, Guess Number Higher or Lower II: a number from 1 to n is hidden.
//! A wrong guess x costs x and tells whether the number is higher or lower. What
//! is the least money that is sure to be enough? The judge asks for n up to 200.
//!
//! This file is tuned for speed. If the problem is new to you, first read
//! `submit/leetcode375_textbook.rs`, which is the recurrence below in three plain loops.
//!
//! Pay for a guess k, then assume that the dearer side holds the number. A range of
//! one number or none costs nothing, and the answer for n is cost(1, n).
//!
//! ```text
//! cost(lo, hi) = min over k of  k + max(cost(lo, k - 1), cost(k + 1, hi))
//! ```
//!
//! Guessing the middle needs the fewest guesses, but high guesses cost more. The middle need
//! not be best, so the recurrence tries every k. Bisection, rounding down, first overpays at
//! n = 4: it may pay 2 + 3 = 5, where starting above the middle pays 3 + 1 = 4 at most.
//! At n = 5 there is no rounding to blame: the middle may pay 3 + 4 = 7, and the best play
//! pays 4 + 2 = 6 at most.
//!
//! The same recurrence can be written from the top down: cost(lo, hi) calls itself on both sides
//! of each guess, and remembers each answer in a table. It then works out each range once, as the
//! loops do. Without that table it solves the same ranges again and again, and takes exponential
//! time, as each further number triples the calls: n = 15 has 120 ranges, but takes 7971615 calls.
//!
//! The recurrence is the interval DP. It takes O(n³) steps and answers the judge's range.
//! Past that range, `strategy/` takes over. The tests hold the two equal, and check
//! them against published figures.
//!
//! This file needs `driver/`, `strategy/` and `trace/` beside it. What to paste is
//! in `submit/`.

#![forbid(unsafe_code)]

mod driver;
mod strategy;
#[path = "trace/leetcode375.rs"]
mod trace;

use driver::Solver::Table;
use driver::{Method, Problem};
use std::io::{self, Write};
use std::process::ExitCode;
use strategy::Strategy;

/// The judge's largest n. Bisection pays for 7 guesses at most, so any guess and
/// the cost that follows it add up to 8 · 200 at most, which fits i16.
const MAX_INTERVAL: u64 = 200;

/// The table of answers for each n from 0 to `max_n`.
fn interval(max_n: usize) -> Vec<u32> {
    let cost = range_costs(max_n);
    (0..=max_n).map(|n| cost(1, n) as u32).collect()
}

/// The worst that can follow from guessing k.
fn guess_cost(k: i16, if_lower: i16, if_higher: i16) -> i16 {
    k + if_lower.max(if_higher)
}

/// Works out every range up to `max_n`, and returns the function cost(lo, hi).
fn range_costs(max_n: usize) -> impl Fn(usize, usize) -> i16 {
    // Each cost is stored twice, so that both sides of a guess lie along a row, and
    // the processor can try several guesses at once:
    //     if_lower[lo][k] = cost(lo, k - 1)    if_higher[hi][k] = cost(k + 1, hi)
    let mut if_lower = vec![vec![0i16; max_n + 2]; max_n + 1];
    let mut if_higher = if_lower.clone();
    // Short ranges first, as both sides of a guess are shorter than its range.
    for len in 2..=max_n {
        for hi in len..=max_n {
            let lo = hi + 1 - len;
            let sides = if_lower[lo][lo..=hi].iter().zip(&if_higher[hi][lo..=hi]);
            let mut cost = i16::MAX;
            for (k, (&lower, &higher)) in (lo as i16..).zip(sides) {
                cost = cost.min(guess_cost(k, lower, higher));
            }
            if_lower[lo][hi + 1] = cost;
            if_higher[hi][lo - 1] = cost;
        }
    }
    move |lo, hi| if lo < hi { if_lower[lo][hi + 1] } else { 0 }
}

/// The prefix method, near O(n) for the whole table: only ranges that start at 1
/// are stored. `strategy/mod.rs` tells how, and why that is exact.
fn prefix(max_n: usize) -> Vec<u32> {
    Strategy::up_to(max_n as u32).costs
}

/// A best strategy, drawn as a tree, then the wrong guesses on its dearest path.
fn explain(n: u64, out: &mut dyn Write) -> io::Result<()> {
    if n == 1 {
        return writeln!(out, "only one number, so no guess is wrong");
    }
    let n = n as u32;
    let strategy = Strategy::up_to(n);
    strategy.draw(1, n, "", out)?;
    let paid = strategy.costliest_play(n);
    let terms: Vec<_> = paid.iter().map(u32::to_string).collect();
    let total: u32 = paid.iter().sum();
    writeln!(out, "costliest play: {} = {total}", terms.join(" + "))
}

const ABOUT: &str = "\
LeetCode 375, Guess Number Higher or Lower II: a number from 1 to n is hidden,
and a wrong guess x costs x and tells whether the number is higher or lower.
For each n, print the least money that is sure to be enough.

Example: 10 gives 16
With --explain, the picture is a tree of which guesses to make so that you
never pay more than the answer.";

fn main() -> ExitCode {
    driver::run(Problem {
        name: "leetcode375",
        about: ABOUT,
        min_n: 1,
        methods: &[
            Method {
                name: "interval",
                reach: MAX_INTERVAL,
                solver: Table(interval),
                trace: trace::interval,
            },
            Method {
                name: "prefix",
                reach: strategy::MAX_N as u64,
                solver: Table(prefix),
                trace: trace::prefix,
            },
        ],
        explain,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_methods_give_the_same_table_of_any_length() {
        for max_n in 1..=MAX_INTERVAL as usize {
            assert_eq!(interval(max_n), prefix(max_n), "up to {max_n}");
        }
    }

    /// From the statement and from Project Euler 328.
    #[test]
    fn both_methods_match_the_published_figures() {
        for costs in [interval(200), prefix(200)] {
            assert_eq!([8, 10, 100, 200].map(|n| costs[n]), [12, 16, 400, 952]);
            assert_eq!(costs[1..=100].iter().sum::<u32>(), 17_575);
        }
    }
}
