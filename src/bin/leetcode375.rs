//! LeetCode 375, Guess Number Higher or Lower II: a number from 1 to n is hidden.
//! A wrong guess x costs x and tells whether the number is higher or lower. What
//! is the least money that is sure to be enough? The judge asks for n up to 200.
//!
//! # The textbook recurrence, O(n³)
//!
//! Pay for a guess k, then assume that the dearer side holds the number. A range
//! of one number or none costs nothing.
//!
//! ```text
//! cost(lo, hi) = min over k of  k + max(cost(lo, k - 1), cost(k + 1, hi))
//! ```
//!
//! # This file: near-linear time, O(n) memory
//!
//! The answer is cost(1, n). Below its first guess k lies another prefix, 1..k-1.
//! So a table of prefixes is enough, given two things about the m = n - k numbers
//! above the guess. Both are **observed, not proved**:
//!
//! 1. They are best searched by a complete binary tree with its deepest leaves
//!    leftmost, and for the sizes that matter the last of those is the dearest.
//! 2. As n grows by one, the best m stays, or grows by a power of two from 2 to m + 1.
//!
//! # Why the limit is 200,000
//!
//! That is as far as the method can be shown exact. Each value is the true worst
//! case of a real strategy, so none is below the optimum. Up to 200,000 they add
//! up to the sum of the optima published for Project Euler 328, so none is above
//! it. The tests check both halves, and the textbook recurrence up to 200.

mod digits;
mod judge;

use digits::Line;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Plain bisection pays for 17 guesses at most, so costs stay below 17 · MAX_N.
const MAX_N: u32 = 200_000;

/// How many of the `size` nodes of a complete tree are left of its root. The
/// last level fills the left subtree before it reaches the right one.
fn left_size(size: u32) -> u32 {
    let last_level: u32 = 1 << (31 - size.leading_zeros());
    (last_level - 1).min(size - last_level / 2)
}

/// A first guess k and the complete tree over the `size` numbers above it. If the
/// hidden number is among them, the worst case is `guesses` · k + `extra`. For
/// size 11 that number is k+7, and the cost k + (k+8) + (k+4) + (k+6) = 4k + 18:
///
/// ```text
///                       k+8
///           k+4                    k+10
///     k+2         k+6          k+9     k+11
///  k+1   k+3   k+5   k+7
/// ```
#[derive(Clone, Copy)]
struct Opening {
    size: u32,
    guesses: u32,
    extra: u32,
}

impl Opening {
    /// Walks down to the last of the deepest leaves, adding up the guesses.
    fn new(size: u32) -> Opening {
        let (mut guesses, mut extra): (u32, u32) = (1, 0);
        let (mut passed, mut remaining): (u32, u32) = (0, size);
        while remaining > 1 {
            let left: u32 = left_size(remaining);
            let right: u32 = remaining - left - 1;
            guesses += 1;
            extra += passed + left + 1;
            let right_is_as_deep: bool = right.leading_zeros() == left.leading_zeros();
            passed += if right_is_as_deep { left + 1 } else { 0 };
            remaining = if right_is_as_deep { right } else { left };
        }
        Opening {
            size,
            guesses,
            extra,
        }
    }

    fn cost_if_higher(&self, n: u32) -> u32 {
        self.guesses * (n - self.size) + self.extra
    }

    /// The worst case for 1..n, given `costs` for all shorter prefixes.
    fn cost(&self, n: u32, costs: &[u32]) -> u32 {
        let guess: u32 = n - self.size;
        (guess + costs[guess as usize - 1]).max(self.cost_if_higher(n))
    }
}

/// The best strategy for every prefix up to the longest asked for.
struct Game {
    /// `costs[n]` is cost(1, n).
    costs: Vec<u32>,
    /// Each n at which the best opening changes, and its size from there on.
    changes: Vec<(u32, u32)>,
    best: Opening,
    /// The openings that may replace `best`, smallest first.
    rivals: Vec<Opening>,
    /// No rival costs less than this for the last n in the table.
    floor: u32,
}

impl Game {
    fn new() -> Game {
        // Reserved memory costs nothing until it is written to.
        let mut costs: Vec<u32> = Vec::with_capacity(MAX_N as usize + 1);
        costs.extend([0, 0]);
        Game {
            costs,
            changes: vec![(2, 1)],
            best: Opening::new(1),
            rivals: vec![Opening::new(3)],
            floor: 0,
        }
    }

    /// cost(1, n), after growing the table that far.
    #[inline(always)]
    fn cost(&mut self, n: u32) -> u32 {
        while self.costs.len() <= n as usize {
            let next: u32 = self.costs.len() as u32;
            // A rival's tree is at least as deep, so with each n its cost if
            // higher rises at least this much. Only rarely can one be ahead.
            self.floor += self.best.guesses;
            let mut cost: u32 = self.best.cost(next, &self.costs);
            if cost > self.floor {
                cost = self.try_rivals(next);
            }
            self.costs.push(cost);
        }
        self.costs[n as usize]
    }

    /// Moves to the cheapest opening for 1..n, the smallest on a tie, and
    /// returns its cost.
    #[cold]
    fn try_rivals(&mut self, n: u32) -> u32 {
        let old_size: u32 = self.best.size;
        for rival in self.rivals.iter().filter(|rival| rival.size < n) {
            if rival.cost(n, &self.costs) < self.best.cost(n, &self.costs) {
                self.best = *rival;
            }
        }
        let size: u32 = self.best.size;
        if size != old_size {
            self.changes.push((n, size));
            let steps = (1..)
                .map(|power| 1 << power)
                .take_while(|&step| step <= size + 1);
            self.rivals = steps.map(|step| Opening::new(size + step)).collect();
        }
        // A rival that is still too large for n has no cost yet to bound it by.
        let bound = |rival: &Opening| {
            if rival.size < n {
                rival.cost_if_higher(n)
            } else {
                0
            }
        };
        self.floor = self.rivals.iter().map(bound).min().unwrap_or(0);
        self.best.cost(n, &self.costs)
    }
}

/// The strategy behind the table, for `--explain`.
impl Game {
    /// What to guess when two or more numbers, `lo` to `hi`, are left.
    fn guess(&self, lo: u32, hi: u32) -> u32 {
        if lo > 1 {
            return lo + left_size(hi - lo + 1);
        }
        let changes_so_far: usize = self.changes.partition_point(|&(n, _)| n <= hi);
        hi - self.changes[changes_so_far - 1].1
    }

    /// The most that the strategy can still pay in `lo..=hi`.
    fn worst(&self, lo: u32, hi: u32) -> u32 {
        if lo >= hi {
            return 0;
        }
        if lo == 1 {
            return self.costs[hi as usize];
        }
        let guess: u32 = self.guess(lo, hi);
        guess + self.worst(lo, guess - 1).max(self.worst(guess + 1, hi))
    }

    /// Draws the strategy for `lo..=hi`. Every line but the first starts with `indent`.
    fn draw(&self, lo: u32, hi: u32, indent: &str, out: &mut dyn Write) -> io::Result<()> {
        let (guess, worst): (u32, u32) = (self.guess(lo, hi), self.worst(lo, hi));
        writeln!(out, "{lo}..{hi}: guess {guess}, pay at most {worst}")?;
        for (from, to) in [(lo, guess - 1), (guess + 1, hi)] {
            if from < to {
                let last: bool = to == hi || guess + 1 >= hi;
                let (branch, trunk): (&str, &str) = if last {
                    ("└── ", "    ")
                } else {
                    ("├── ", "│   ")
                };
                write!(out, "{indent}{branch}")?;
                self.draw(from, to, &format!("{indent}{trunk}"), out)?;
            }
        }
        Ok(())
    }
}

impl judge::Problem for Game {
    const NAME: &'static str = "leetcode375";
    const ABOUT: &'static str = "\
LeetCode 375, Guess Number Higher or Lower II: a number from 1 to n is hidden,
and a wrong guess x costs x and tells whether the number is higher or lower.
For each n, print the least money that is sure to be enough.

Example: 10 gives 16";
    const RANGE: RangeInclusive<u64> = 1..=MAX_N as u64;
    const LONGEST: usize = 9;

    #[inline(always)]
    fn answer(&mut self, n: u64, room: &mut [u8]) -> usize {
        Line::new(self.cost(n as u32)).put(room)
    }

    /// The strategy, then the wrong guesses on its dearest path.
    fn explain(&self, n: u64, out: &mut dyn Write) -> io::Result<()> {
        let (mut lo, mut hi): (u32, u32) = (1, n as u32);
        if lo == hi {
            return writeln!(out, "only one number, so no guess is wrong");
        }
        self.draw(lo, hi, "", out)?;
        let mut paid: Vec<String> = Vec::new();
        while lo < hi {
            let guess: u32 = self.guess(lo, hi);
            paid.push(guess.to_string());
            if self.worst(lo, guess - 1) > self.worst(guess + 1, hi) {
                hi = guess - 1;
            } else {
                lo = guess + 1;
            }
        }
        let total: u32 = self.costs[n as usize];
        writeln!(out, "costliest play: {} = {total}", paid.join(" + "))
    }
}

fn main() -> ExitCode {
    judge::main(Game::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    include!("../../tests/common/cubic.rs");

    fn solved() -> Game {
        let mut game = Game::new();
        game.cost(MAX_N);
        game
    }

    #[test]
    fn equals_the_textbook_recurrence_on_the_judges_range() {
        let mut game = Game::new();
        for (n, &cost) in (0..).zip(&cubic(200)[1]).skip(1) {
            assert_eq!(game.cost(n), cost, "n = {n}");
            assert_eq!(game.costs.len() as u32, n + 1, "the table runs ahead");
        }
    }

    #[test]
    fn matches_the_published_figures() {
        let costs = solved().costs;
        assert_eq!(
            [costs[8], costs[10], costs[100], costs[200]],
            [12, 16, 400, 952]
        );
        assert_eq!(costs[1..=100].iter().sum::<u32>(), 17_575);
    }

    /// For each number of wrong guesses, the most they can add up to in `lo..=hi`.
    fn dearest_paths(game: &Game, lo: u32, hi: u32, path: (usize, u32), most: &mut [Option<u32>]) {
        if lo >= hi {
            most[path.0] = most[path.0].max(Some(path.1));
            return;
        }
        let guess = game.guess(lo, hi);
        let path = (path.0 + 1, path.1 + guess);
        dearest_paths(game, lo, guess - 1, path, most);
        dearest_paths(game, guess + 1, hi, path, most);
    }

    /// Plays out every path above the first guess, without `Opening`'s formula.
    /// Trees of one size differ by a shift only, so each size is walked once.
    #[test]
    fn no_value_is_below_the_optimum() {
        let game = solved();
        let mut trees = HashMap::new();
        let mut played = vec![0, 0];
        for n in 2..=MAX_N {
            let guess = game.guess(1, n);
            let (walked_at, most) = trees.entry(n - guess).or_insert_with(|| {
                let mut most = [None; 20];
                dearest_paths(&game, guess + 1, n, (0, 0), &mut most);
                (n, most)
            });
            let paths = (0..).zip(*most);
            let higher = paths.filter_map(|(len, sum)| Some(sum? + len * (n - *walked_at)));
            played.push(guess + higher.fold(played[guess as usize - 1], u32::max));
            assert_eq!(game.costs[n as usize], played[n as usize], "n = {n}");
        }
    }

    #[test]
    fn no_value_is_above_the_optimum() {
        let sum: u64 = solved().costs.into_iter().map(u64::from).sum();
        assert_eq!(sum, 260_511_850_222);
    }
}
