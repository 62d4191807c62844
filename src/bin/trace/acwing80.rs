//! `--trace` for the dice: each method's own start and steps, with the rows kept.

mod layout;

use self::layout::{page, row, sum, wrapped};
use super::{add_die, FACES, NO_DICE, ONE_DIE};

pub fn from_no_dice(n: u64) -> String {
    from(0, &NO_DICE, n as usize)
}

pub fn from_one_die(n: u64) -> String {
    from(1, &ONE_DIE, n as usize)
}

/// From the row `start`, which is for `first` dice, to the row for `n`.
fn from(first: usize, start: &[u128], n: usize) -> String {
    let (mut throws, mut before) = (start.to_vec(), Vec::new());
    let mut rows = vec![row("total", 0..=FACES * n)];
    for dice in first..=n {
        if dice > first {
            before = throws;
            throws = add_die(&before);
        }
        let label = if dice == 1 { "die" } else { "dice" };
        rows.push(row(&format!("{dice} {label}"), &throws));
    }
    let total = (FACES + 1) * n / 2;
    let (cell, count) = (format!("throws({n}, {total})"), throws[total]);
    if n == first {
        return page(&rows, &format!("{cell} = {count}, from the start\n"));
    }
    // The last die shows 1, 2 and so on, and the others make up the rest.
    let (dice, most, least) = (n - 1, total - 1, total.saturating_sub(FACES));
    let cells = format!("throws({dice}, {most}) + ... + throws({dice}, {least})");
    let count_of = |rest: usize| before.get(rest).unwrap_or(&0).to_string();
    let counts = sum((least..=most).rev().map(count_of));
    let step = format!("{cell} = {cells} = {counts} = {count}");
    page(&rows, &wrapped(&step))
}
