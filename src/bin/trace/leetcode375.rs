//! `--trace` for the guessing game: each method's own costs, and its first guess.

mod layout;

use self::layout::{page, row, LINES};
use super::{guess_cost, range_costs, strategy::Strategy};

const ONE_NUMBER: &str = "cost(1, 1) = 0, as one number needs no guess\n";

pub fn interval(n: u64) -> String {
    let n = n as usize;
    let cost = range_costs(n);
    let mut rows = vec![row("lo \\ hi", 1..=n)];
    for lo in 1..=n {
        let cell = |hi: usize| {
            if hi < lo {
                String::new()
            } else {
                cost(lo, hi).to_string()
            }
        };
        rows.push(row(&lo.to_string(), (1..=n).map(cell)));
    }
    if n == 1 {
        return page(&rows, ONE_NUMBER);
    }
    let pay = |k: usize| guess_cost(k as i16, cost(1, k - 1), cost(k + 1, n));
    let best = (1..=n).min_by_key(|&k| pay(k)).unwrap_or(1);
    let (mut first, mut last) = (1, n);
    let mut step =
        format!("cost(1, {n}) = min over k of k + max(cost(1, k - 1), cost(k + 1, {n}))\n");
    if n + 3 > LINES {
        (first, last) = (best.saturating_sub(10).max(1), n.min(best + 10));
        step += &format!("(only k from {first} to {last}, around the best)\n");
    }
    for k in first..=last {
        let (lower, higher) = (cost(1, k - 1), cost(k + 1, n));
        let mark = if pay(k) == cost(1, n) {
            "  <- best"
        } else {
            ""
        };
        step += &format!("{k} + max({lower}, {higher}) = {}{mark}\n", pay(k));
    }
    page(&rows, &step)
}

pub fn prefix(n: u64) -> String {
    if n == 1 {
        return ONE_NUMBER.to_string();
    }
    let strategy = Strategy::up_to(n as u32);
    let ((k, lower, higher), cost) = (strategy.opening(n as u32), strategy.costs[n as usize]);
    format!(
        "first guess: {k}
if lower:  cost(1, {}) = {lower}, from the table of prefixes
if higher: {}..{n} costs {higher}, searched as a complete tree
cost(1, {n}) = {k} + max({lower}, {higher}) = {cost}\n",
        k - 1,
        k + 1
    )
}
