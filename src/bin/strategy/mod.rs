//! The guessing game's prefix method: near-linear time, O(n) memory.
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
//! it. The tests check both halves.

mod tree;

/// Plain bisection pays for 17 guesses at most, so costs stay below 17 · MAX_N.
pub const MAX_N: u32 = 200_000;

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
    /// Adds up the guesses above the last of the deepest leaves.
    fn new(size: u32) -> Opening {
        let depth = 31 - size.leading_zeros();
        let leaves = size + 1 - (1 << depth);
        // First number the tree as if its last level were full. Its leaves are then 1, 3,
        // 5, …, and the guess `height` levels above a leaf is the nearest odd multiple of
        // 2^height. Then lower each guess by the number of missing leaves before it.
        //
        // Size 9 has the leaves 1 and 3. Above 3, a full tree has the guesses 2, 4 and 8.
        // The leaves 5 and 7 are missing, so 8 becomes 6, and `extra` is 2 + 4 + 6.
        let guess = |height: u32| {
            let if_full = ((2 * leaves - 1) >> height | 1) << height;
            if_full.min(if_full / 2 + leaves)
        };
        let (guesses, extra) = (depth + 1, (1..depth + 1).map(guess).sum());
        Opening {
            size,
            guesses,
            extra,
        }
    }

    /// The openings that may replace this one, smallest first.
    fn rivals(&self) -> Vec<Opening> {
        let steps = (1..).map(|power| 1 << power);
        let steps = steps.take_while(|&step| step <= self.size + 1);
        steps.map(|step| Opening::new(self.size + step)).collect()
    }

    /// For 1..n. An opening still too large for n gets 0, which is a safe lower bound.
    fn cost_if_higher(&self, n: u32) -> u32 {
        if self.size < n {
            self.guesses * (n - self.size) + self.extra
        } else {
            0
        }
    }

    /// The worst case for 1..n, given `costs` for all shorter prefixes.
    fn cost(&self, n: u32, costs: &[u32]) -> u32 {
        let guess = n - self.size;
        (guess + costs[guess as usize - 1]).max(self.cost_if_higher(n))
    }
}

/// The best strategy for every prefix up to some length.
pub struct Strategy {
    /// `costs[n]` is cost(1, n).
    pub costs: Vec<u32>,
    /// Each n at which the best opening changes, and its size from there on.
    changes: Vec<(u32, u32)>,
}

impl Strategy {
    pub fn up_to(max_n: u32) -> Strategy {
        let mut costs = vec![0; max_n as usize + 1];
        let mut changes = vec![(2, 1)];
        let mut best = Opening::new(1);
        let mut rivals = best.rivals();
        // No rival costs less than this, so only rarely need they be tried.
        let mut floor = 0;
        for n in 2..max_n + 1 {
            // A rival's tree is at least as deep, so with each n its cost if
            // higher rises at least this much.
            floor += best.guesses;
            let mut cost = best.cost(n, &costs);
            if cost > floor {
                // Move to the cheapest opening, the smallest on a tie.
                let old_size = best.size;
                for rival in rivals.iter().filter(|rival| rival.size < n) {
                    let its_cost = rival.cost(n, &costs);
                    if its_cost < cost {
                        (best, cost) = (*rival, its_cost);
                    }
                }
                if best.size != old_size {
                    rivals = best.rivals();
                    changes.push((n, best.size));
                }
                let bounds = rivals.iter().map(|rival| rival.cost_if_higher(n));
                floor = bounds.min().unwrap_or(0);
            }
            costs[n as usize] = cost;
        }
        Strategy { costs, changes }
    }

    /// For 1..n, from n = 2: the first guess, then the costs below it and above it.
    pub fn opening(&self, n: u32) -> (u32, u32, u32) {
        let guess = self.guess(1, n);
        let above = Opening::new(n - guess).cost_if_higher(n) - guess;
        (guess, self.costs[guess as usize - 1], above)
    }

    /// What to guess when two or more numbers, `lo` to `hi`, are left.
    fn guess(&self, lo: u32, hi: u32) -> u32 {
        if lo > 1 {
            // The root of a complete tree, whose last level fills the left side first.
            let size = hi - lo + 1;
            let last_level = 1 << (31 - size.leading_zeros());
            return lo + (size - last_level / 2).min(last_level - 1);
        }
        let changes_so_far = self.changes.partition_point(|&(n, _)| n <= hi);
        hi - self.changes[changes_so_far - 1].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    /// For each number of wrong guesses, the most they can add up to in `lo..=hi`.
    fn dearest(plan: &Strategy, lo: u32, hi: u32, path: (usize, u32), most: &mut [Option<u32>]) {
        if lo >= hi {
            most[path.0] = most[path.0].max(Some(path.1));
            return;
        }
        let guess = plan.guess(lo, hi);
        let path = (path.0 + 1, path.1 + guess);
        dearest(plan, lo, guess - 1, path, most);
        dearest(plan, guess + 1, hi, path, most);
    }

    /// Plays out every path above the first guess, without `Opening`'s formula.
    /// Trees of one size differ by a shift only, so each size is walked once.
    #[test]
    fn no_value_is_below_the_optimum() {
        let strategy = Strategy::up_to(MAX_N);
        let mut trees = HashMap::new();
        let mut played = vec![0, 0];
        for n in 2..=MAX_N {
            let guess = strategy.guess(1, n);
            let (walked_at, most) = trees.entry(n - guess).or_insert_with(|| {
                let mut most = [None; 20];
                dearest(&strategy, guess + 1, n, (0, 0), &mut most);
                (n, most)
            });
            let paths = (0..).zip(*most);
            let higher = paths.filter_map(|(len, sum)| Some(sum? + len * (n - *walked_at)));
            let (lower, higher) = (played[guess as usize - 1], higher.fold(0, u32::max));
            played.push(guess + lower.max(higher));
            assert_eq!(strategy.costs[n as usize], played[n as usize], "n = {n}");
            assert_eq!(strategy.opening(n), (guess, lower, higher), "n = {n}");
        }
    }

    #[test]
    fn no_value_is_above_the_optimum() {
        let costs = Strategy::up_to(MAX_N).costs.into_iter();
        assert_eq!(costs.map(u64::from).sum::<u64>(), 260_511_850_222);
    }
}
