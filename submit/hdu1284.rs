// HDU 1284, coin change, for a judge that takes Rust. HDU itself needs hdu1284.c.
// Language: Rust 1.40 or later, any edition.
//
// Unbounded knapsack. Admit the coins 1, 2 and 3 one at a time: a way to pay n
// either does without the newest coin, or uses one and pays the rest.
// O(N) time and memory for the table, then O(1) per query.
use std::io::{self, BufWriter, Read, Write};

const TABLE_LEN: usize = 32768;

fn main() -> io::Result<()> {
    // The largest count is 89489408.
    let mut ways = vec![0u32; TABLE_LEN];
    ways[0] = 1;
    for coin in 1..=3 {
        // Upwards, so that ways[n - coin] may already use this coin.
        for n in coin..TABLE_LEN {
            ways[n] += ways[n - coin];
        }
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut out = BufWriter::new(io::stdout());
    for word in input.split_whitespace() {
        let n: usize = word.parse().expect("N is a whole number");
        writeln!(out, "{}", ways[n])?;
    }
    out.flush()
}
