//! A strategy played out, for `--explain`.

use super::Strategy;
use std::io::{self, Write};

impl Strategy {
    /// The most that the strategy can still pay in `lo..=hi`.
    fn worst(&self, lo: u32, hi: u32) -> u32 {
        if lo >= hi {
            return 0;
        }
        if lo == 1 {
            return self.costs[hi as usize];
        }
        let guess = self.guess(lo, hi);
        guess + self.worst(lo, guess - 1).max(self.worst(guess + 1, hi))
    }

    /// Draws the strategy for `lo..=hi`. Every line but the first starts with `indent`.
    pub fn draw(&self, lo: u32, hi: u32, indent: &str, out: &mut dyn Write) -> io::Result<()> {
        let (guess, worst) = (self.guess(lo, hi), self.worst(lo, hi));
        writeln!(out, "{lo}..{hi}: guess {guess}, pay at most {worst}")?;
        for (from, to) in [(lo, guess - 1), (guess + 1, hi)] {
            if from < to {
                let last = to == hi || guess + 1 >= hi;
                let branch = if last { "└── " } else { "├── " };
                let trunk = if last { "    " } else { "│   " };
                write!(out, "{indent}{branch}")?;
                self.draw(from, to, &format!("{indent}{trunk}"), out)?;
            }
        }
        Ok(())
    }

    /// The wrong guesses in 1..=n when the number is always on the dearer side.
    pub fn costliest_play(&self, n: u32) -> Vec<u32> {
        let (mut lo, mut hi) = (1, n);
        let mut paid = Vec::new();
        while lo < hi {
            let guess = self.guess(lo, hi);
            paid.push(guess);
            if self.worst(lo, guess - 1) > self.worst(guess + 1, hi) {
                hi = guess - 1;
            } else {
                lo = guess + 1;
            }
        }
        paid
    }
}
