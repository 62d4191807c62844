// The harness for Rust, which ../defaults.sh describes. Build fills in the call, and
// includes this file at the end of the solution.

#[cfg(not(own_solution))]
pub struct Solution;

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let path = std::env::args_os().nth(1).expect("a file is named");
    let mut options = std::fs::OpenOptions::new();
    let mut out = options.append(true).create(true).open(path)?;
    for line in std::io::stdin().lines() {
        let n: i32 = line?.parse().expect("n fits i32");
        let answer = format!("{:?}\n", CLASS::FUNCTION(n));
        out.write_all(answer.as_bytes())?;
    }
    Ok(())
}
