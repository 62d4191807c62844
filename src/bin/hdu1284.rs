//! HDU 1284, coin change: in how many ways can N be paid with coins worth 1, 2
//! and 3, if order doesn't matter? The judge asks for many N below 32768.
//!
//! Order doesn't matter, so admit the coins one at a time. A way to pay n either
//! does without the newest coin, or uses one and pays the rest:
//!
//! ```text
//! ways(coin, n) = ways(coin - 1, n) + ways(coin, n - coin),   ways(coin, 0) = 1
//! ```
//!
//! That is the unbounded knapsack. Its table takes O(N) additions, and then each
//! query is a look-up. A generating function and a closed form give the same counts.
//! The tests compare all three with a count by the number of threes.
//!
//! This file needs `driver/` and `trace/` beside it. What to paste is in `submit/`.

#![forbid(unsafe_code)]

mod driver;
#[path = "trace/hdu1284.rs"]
mod trace;

use driver::Solver::{Number, Table};
use driver::{Method, Problem};
use std::io::{self, Write};
use std::process::ExitCode;

const COINS: [usize; 3] = [1, 2, 3];

/// The judge's largest N. Its answer, 89,489,408, fits u32.
const MAX_IN_TABLE: u64 = 32_767;
const MAX_N: u64 = 10u64.pow(18);

/// The table of ways to pay each n from 0 to `max_n`.
///
/// The loop over the coins must be the outer one, so that each way is built just once, with
/// its coins in rising order. With the loops swapped, any coin may come last, so 1 + 2 and
/// 2 + 1 count apart. Then 3 gives 4 ways, where there are only 3.
fn knapsack(max_n: usize) -> Vec<u32> {
    let mut ways = no_coins(max_n);
    for coin in COINS {
        admit(&mut ways, coin);
    }
    ways
}

/// With no coins, only 0 can be paid.
fn no_coins(max_n: usize) -> Vec<u32> {
    let mut ways = vec![0; max_n + 1];
    ways[0] = 1;
    ways
}

/// The recurrence: it adds the ways that use this coin to those that do without.
fn admit(ways: &mut [u32], coin: usize) {
    // The loop runs upwards, so that `ways[n - coin]` may already use this coin.
    for n in coin..ways.len() {
        ways[n] += ways[n - coin];
    }
}

/// The generating function, O(N²) for the whole table. To pick a term from each
/// series is to pick how much each coin pays, so ways(n) is the coefficient of x^n in
///
/// ```text
/// (1 + x + x² + …)(1 + x² + x⁴ + …)(1 + x³ + x⁶ + …)
/// ```
fn generating_function(max_n: usize) -> Vec<u32> {
    let mut product = series_of_ones(max_n);
    for &coin in &COINS[1..] {
        product = times_series(&product, coin);
    }
    product
}

/// The first series, 1 + x + x² + …. Index n holds the coefficient of x^n.
fn series_of_ones(max_n: usize) -> Vec<u32> {
    vec![1; max_n + 1]
}

/// Multiplies by the series for this coin, and drops the powers past the table.
fn times_series(product: &[u32], coin: usize) -> Vec<u32> {
    let mut next = vec![0; product.len()];
    for power in (0..product.len()).step_by(coin) {
        // Add the product so far, times x^power.
        for (sum, coefficient) in next[power..].iter_mut().zip(product) {
            *sum += coefficient;
        }
    }
    next
}

/// The closed form (OEIS A001399), O(1): the integer nearest to (n + 3)² / 12.
///
/// A way with no three is fixed by how many twos it has, so there are n / 2 + 1 of those,
/// rounded down. Every other way is a three and a way to pay n - 3. Do that twice:
///
/// ```text
/// ways(n) - ways(n - 6) = (n / 2 + 1) + ((n - 3) / 2 + 1) = n
/// ```
///
/// The sum is n because just one of the two halves is rounded. The formula grows by the
/// same step, as (n + 3)² - (n - 3)² = 12n. Both start 1, 1, 2, 3, 4, 5, so they always agree.
///
/// Adding 6 does the rounding. The square is about 10^36 at most, and u128 holds 3 · 10^38.
fn closed_form(n: u64) -> u128 {
    match square(n) + 6 {
        // The same, but a u64 is quicker to divide.
        small if small <= u64::MAX.into() => (small as u64 / 12).into(),
        large => large / 12,
    }
}

fn square(n: u64) -> u128 {
    u128::from(n + 3).pow(2)
}

/// The knapsack's column for n. With ones and twos, a way is fixed by how many
/// twos it has: 0 to n / 2.
fn explain(n: u64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "ways using {{1}}:       1")?;
    writeln!(out, "ways using {{1, 2}}:    {}", n / 2 + 1)?;
    writeln!(out, "ways using {{1, 2, 3}}: {}", closed_form(n))
}

const ABOUT: &str = "\
HDU 1284, coin change: for each N, print the number of ways to pay N with coins
worth 1, 2 and 3. Order doesn't matter.

Example: 2934 gives 718831
With --explain, the picture is the number of ways as each coin is added.";

fn main() -> ExitCode {
    driver::run(Problem {
        name: "hdu1284",
        about: ABOUT,
        min_n: 0,
        methods: &[
            Method {
                name: "knapsack",
                reach: MAX_IN_TABLE,
                solver: Table(knapsack),
                trace: trace::knapsack,
            },
            Method {
                name: "generating-function",
                reach: MAX_IN_TABLE,
                solver: Table(generating_function),
                trace: trace::generating_function,
            },
            Method {
                name: "closed-form",
                reach: MAX_N,
                solver: Number(closed_form),
                trace: trace::closed_form,
            },
        ],
        explain,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn tables_of_any_length_match_counting_the_threes() {
        for max_n in (0..20).chain([MAX_IN_TABLE]) {
            let expected: Vec<_> = (0..=max_n).map(|n| by_counting_threes(n) as u32).collect();
            assert!(knapsack(max_n as usize) == expected, "up to {max_n}");
            assert!(generating_function(max_n as usize) == expected, "{max_n}");
        }
    }

    #[test]
    fn the_closed_form_holds_at_every_magnitude() {
        let near_powers = (5..=18).flat_map(|e| 10u64.pow(e) - 12..=10u64.pow(e));
        let past_u64 = (1 << 32) - 9..(1 << 32) + 9;
        for n in (0..35_000).chain(near_powers).chain(past_u64) {
            assert_eq!(closed_form(n), by_counting_threes(n), "N = {n}");
        }
    }

    #[test]
    fn explanation_is_the_knapsack_column() {
        let mut with_twos = vec![1, 1];
        for (n, with_threes) in knapsack(MAX_IN_TABLE as usize).into_iter().enumerate() {
            with_twos.push(1 + with_twos[n]);
            let mut out = Vec::new();
            explain(n as u64, &mut out).unwrap();
            let text = String::from_utf8(out).unwrap();
            let column = text.lines().map(|line| line.rsplit(' ').next().unwrap());
            let expected = [1, with_twos[n], with_threes].map(|ways| ways.to_string());
            assert!(column.eq(expected), "N = {n}");
        }
    }
}
