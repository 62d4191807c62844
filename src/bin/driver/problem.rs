//! What a problem's file tells the driver.

use std::io::{self, Write};

/// A judge problem that maps one whole number to one line.
pub struct Problem {
    pub name: &'static str,
    /// The problem, its output format and an example, for `--help`.
    pub about: &'static str,
    pub min_n: u64,
    /// Each n goes to the first method that reaches it.
    pub methods: &'static [Method],
    /// Writes what `--explain` shows for n.
    pub explain: fn(u64, &mut dyn Write) -> io::Result<()>,
}

/// A way to solve a problem.
pub struct Method {
    pub name: &'static str,
    /// The largest n that it answers.
    pub reach: u64,
    pub solver: Solver,
    /// Shows its working for n.
    pub trace: fn(u64) -> String,
}

#[allow(dead_code)] // No problem has all three kinds.
pub enum Solver {
    /// Gives the answers for 0 to n, all at once.
    Table(fn(usize) -> Vec<u32>),
    Number(fn(u64) -> u128),
    /// Gives a list, whose line must fit the `MAX_LINE` of `output.rs`.
    List(fn(u64) -> Vec<u128>),
}

/// The largest n that any of `methods` answers.
pub fn max_n(methods: &[Method]) -> u64 {
    methods.iter().map(|method| method.reach).fold(0, u64::max)
}

/// Which of `methods` answers `n`.
pub fn first_to_reach(methods: &[Method], n: u64) -> Option<usize> {
    methods.iter().position(|method| n <= method.reach)
}
