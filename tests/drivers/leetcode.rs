// Stands in for LeetCode, which puts the submission in one file with its own
// imports, `struct Solution` and `main`. METHOD is the function it calls.
use std::io::BufRead;

struct Solution;

// SUBMISSION

fn main() {
    for line in std::io::stdin().lock().lines() {
        let n: i32 = line.unwrap().parse().unwrap();
        println!("{:?}", Solution::METHOD(n));
    }
}
