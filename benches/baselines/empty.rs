//! The limit for start-up.

fn main() {}
