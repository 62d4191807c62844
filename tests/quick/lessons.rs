//! The figures in the lessons on the classic mistakes, by making those mistakes.

use crate::common::{answers, binary, lines, numbers, read};
use std::fmt::Write;

/// That binary's answers for n = 1 to 9, and its source's comments as one line.
fn lesson(name: &str) -> (Vec<u32>, String) {
    let mut prose = String::new();
    for line in read(&format!("src/bin/{name}.rs")).lines() {
        write!(prose, " {}", line.trim_start_matches(['/', '!', ' '])).unwrap();
    }
    (numbers(&answers(&mut binary(name), lines(1..=9))), prose)
}

/// The first n that the `mistake` gets wrong.
fn first_wrong(right: &[u32], mistake: impl Fn(u32) -> u32) -> u32 {
    let mut pairs = (1..).zip(right);
    pairs.find(|&(n, &answer)| mistake(n) != answer).unwrap().0
}

fn swapped_loops(n: u32) -> u32 {
    let mut ways = vec![1];
    for sum in 1..=n as usize {
        ways.push((1..=sum.min(3)).map(|coin| ways[sum - coin]).sum());
    }
    ways[n as usize]
}

#[test]
fn swapped_loops_first_count_too_many_at_3() {
    let (right, prose) = lesson("hdu1284");
    let n = first_wrong(&right, swapped_loops);
    let (given, wanted) = (swapped_loops(n), right[n as usize - 1]);
    assert!(prose.contains(&format!(
        "{n} gives {given} ways, where there are only {wanted}."
    )));
}

/// The wrong guesses on the dearest path, if the first is `guess` and the rest bisect.
fn dearest_play(lo: u32, hi: u32, guess: u32) -> Vec<u32> {
    if lo >= hi {
        return vec![];
    }
    let sides = [(lo, guess - 1), (guess + 1, hi)];
    let plays = sides.map(|(lo, hi)| dearest_play(lo, hi, (lo + hi) / 2));
    let rest = plays.into_iter().max_by_key(|play| total(play)).unwrap();
    [vec![guess], rest].concat()
}

fn total(play: &[u32]) -> u32 {
    play.iter().sum()
}

fn as_sum(play: &[u32]) -> String {
    let terms = Vec::from_iter(play.iter().map(u32::to_string));
    format!("{} = {}", terms.join(" + "), total(play))
}

#[test]
fn the_middle_first_overpays_at_4_and_either_middle_at_5() {
    let (right, prose) = lesson("leetcode375");
    let down = |n: u32| dearest_play(1, n, 1 + (n - 1) / 2);
    let up = |n: u32| dearest_play(1, n, 1 + n / 2);

    let n = first_wrong(&right, |n| total(&down(n)));
    assert_eq!(total(&up(n)), right[n as usize - 1]);
    let (worse, best) = (as_sum(&down(n)), as_sum(&up(n)));
    let told = format!("n = {n}: it may pay {worse}, where starting above the middle pays {best}");
    assert!(prose.contains(&told), "{told}");

    let n = first_wrong(&right, |n| total(&down(n)).min(total(&up(n))));
    let best = dearest_play(1, n, n - 1);
    assert_eq!(total(&best), right[n as usize - 1]);
    let (worse, best) = (as_sum(&down(n)), as_sum(&best));
    assert!(prose.contains(&format!("At n = {n} there is no rounding")));
    assert!(prose.contains(&format!("may pay {worse}, and the best play pays {best}")));
}

/// The calls that cost(lo, hi) takes if it remembers nothing.
fn calls(lo: u32, hi: u32) -> u32 {
    if lo >= hi {
        return 1;
    }
    let sides = (lo..=hi).map(|k| calls(lo, k - 1) + calls(k + 1, hi));
    1 + sides.sum::<u32>()
}

#[test]
fn a_recursion_that_remembers_nothing_triples_its_calls() {
    let (_, prose) = lesson("leetcode375");
    assert!((3..=15).all(|n| calls(1, n) == 3 * calls(1, n - 1)));
    let ranges = (1..=15).flat_map(|lo| lo..=15).count();
    let told = format!(
        "n = 15 has {ranges} ranges, but takes {} calls",
        calls(1, 15)
    );
    assert!(prose.contains(&told), "{told}");
}
