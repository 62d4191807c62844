//! `--trace` for the coins: each method's own steps, with the rows kept.

mod layout;

use self::layout::{page, row, sum, wrapped};
use super::{admit, no_coins, series_of_ones, times_series, COINS};

pub fn knapsack(n: u64) -> String {
    let n = n as usize;
    let (mut ways, mut without) = (no_coins(n), 0);
    let mut rows = vec![row("n", 0..=n)];
    for (&coin, label) in COINS.iter().zip(["{1}", "{1, 2}", "{1, 2, 3}"]) {
        without = ways[n];
        admit(&mut ways, coin);
        rows.push(row(label, &ways));
    }
    let terms = match n.checked_sub(3) {
        Some(rest) => format!(" + ways(3, {rest}) = {without} + {}", ways[rest]),
        None => String::new(),
    };
    let step = format!("ways(3, {n}) = ways(2, {n}){terms} = {}\n", ways[n]);
    page(&rows, &step)
}

pub fn generating_function(n: u64) -> String {
    let n = n as usize;
    let (mut product, mut before) = (series_of_ones(n), Vec::new());
    let mut rows = vec![row("power of x", 0..=n), row("1 + x + x^2 + ...", &product)];
    for &coin in &COINS[1..] {
        before = product;
        product = times_series(&before, coin);
        rows.push(row(&format!("* (1 + x^{coin} + ...)"), &product));
    }
    let term = |power: usize| format!("{}x^{} * x^{power}", before[n - power], n - power);
    let terms = sum((0..=n).step_by(3).map(term));
    page(&rows, &wrapped(&format!("{terms} = {}x^{n}", product[n])))
}

pub fn closed_form(n: u64) -> String {
    let (square, ways) = (super::square(n), super::closed_form(n));
    wrapped(&format!(
        "ways({n}) = round(({n} + 3)^2 / 12) = round({square} / 12) = {ways}"
    ))
}
