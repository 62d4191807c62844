//! Reads what `--explain` prints back in, and checks that it proves the answer.

use crate::common::{answers, binary, numbers, read};
use std::collections::HashMap;

/// The lines after the answer, and the answer, which must be the usual one.
fn explain(name: &str, n: u64) -> (Vec<String>, String) {
    let answer = answers(&mut binary(name), n.to_string());
    let text = answers(binary(name).arg("--explain"), n.to_string());
    let reason = text
        .strip_prefix(&answer)
        .expect("the usual answer comes first");
    (reason.lines().map(String::from).collect(), answer)
}

#[test]
fn the_tree_for_ten_is_the_statements_strategy_and_is_in_the_readme() {
    let expected = "\
16
1..10: guess 7, pay at most 16
├── 1..6: guess 3, pay at most 8
│   ├── 1..2: guess 1, pay at most 1
│   └── 4..6: guess 5, pay at most 5
└── 8..10: guess 9, pay at most 9
costliest play: 7 + 9 = 16
";
    assert_eq!(
        answers(binary("leetcode375").arg("--explain"), "10"),
        expected
    );
    assert!(read("README.md").contains(expected));
}

#[test]
fn only_the_last_child_of_a_guess_closes_its_branch() {
    let depth = |line: &String| line.chars().take_while(|c| !c.is_ascii_digit()).count();
    let mut lone_children = 0;
    for n in 2..=40 {
        let (mut lines, _) = explain("leetcode375", n);
        lines.pop();
        for (i, line) in lines.iter().enumerate().skip(1) {
            let next = lines[i + 1..].iter().map(depth).find(|&d| d <= depth(line));
            let is_last = next != Some(depth(line));
            assert!(
                line.contains(if is_last { "└── " } else { "├── " }),
                "{n}: {line}"
            );
            let is_left = numbers::<u64>(line)[0] == numbers::<u64>(&lines[i - 1])[0];
            lone_children += usize::from(is_last && is_left);
        }
    }
    assert!(lone_children > 0);
}

#[test]
fn one_number_needs_no_tree() {
    assert_eq!(
        explain("leetcode375", 1).0,
        ["only one number, so no guess is wrong"]
    );
}

struct Node {
    guess: u64,
    claimed: u64,
    depth: usize,
    /// The most that any play paid from here on.
    paid: u64,
}

/// The wrong guesses made in finding `hidden`.
fn play(tree: &mut HashMap<(u64, u64), Node>, n: u64, hidden: u64) -> Vec<u64> {
    let (mut lo, mut hi) = (1, n);
    let mut path = Vec::new();
    while lo < hi && tree[&(lo, hi)].guess != hidden {
        let Node { guess, depth, .. } = tree[&(lo, hi)];
        assert!(
            (lo..=hi).contains(&guess) && depth == path.len(),
            "{lo}..{hi}"
        );
        path.push(((lo, hi), guess));
        (lo, hi) = if hidden < guess {
            (lo, guess - 1)
        } else {
            (guess + 1, hi)
        };
    }
    let mut paid = 0;
    for (range, guess) in path.iter().rev() {
        paid += guess;
        let node = tree.get_mut(range).unwrap();
        node.paid = node.paid.max(paid);
    }
    path.into_iter().map(|(_, guess)| guess).collect()
}

#[test]
fn the_printed_tree_costs_the_answer_against_every_hidden_number() {
    for n in (2..=200).chain([1000, 4097, 31_415, 200_000]) {
        let (mut lines, answer) = explain("leetcode375", n);
        let answer = numbers::<u64>(&answer)[0];
        let mut costliest = numbers(&lines.pop().unwrap());
        assert_eq!(costliest.pop(), Some(answer), "n = {n}");
        assert_eq!(costliest.iter().sum::<u64>(), answer, "n = {n}");

        let mut tree = HashMap::new();
        for line in &lines {
            let [lo, hi, guess, claimed]: [u64; 4] = numbers(line).try_into().unwrap();
            let depth = line.chars().take_while(|c| !c.is_ascii_digit()).count() / 4;
            let node = Node {
                guess,
                claimed,
                depth,
                paid: 0,
            };
            assert!(tree.insert((lo, hi), node).is_none(), "n = {n}: {line}");
        }
        let plays = (1..=n).filter(|&hidden| play(&mut tree, n, hidden) == costliest);
        assert!(plays.count() > 0, "n = {n}: the costliest play is no play");
        assert_eq!(tree[&(1, n)].paid, answer, "n = {n}");
        assert!(
            tree.values().all(|node| node.paid == node.claimed),
            "n = {n}"
        );
    }
}

#[test]
fn the_histogram_has_an_aligned_row_for_each_total() {
    for n in 1..=50 {
        let (lines, answer) = explain("acwing80", n);
        let counts: Vec<&str> = answer
            .trim_matches(['[', ']', '\n'].as_slice())
            .split(", ")
            .collect();
        assert_eq!(lines.len(), 1 + counts.len());
        let mut bars = Vec::new();
        for ((total, count), row) in (n..).zip(counts).zip(&lines[1..]) {
            let cells: Vec<&str> = row.split_whitespace().collect();
            assert_eq!(cells[..2], [&total.to_string(), count]);
            let throws = cells[2].parse::<f64>().unwrap() * 6f64.powi(n as i32);
            assert!(
                (throws / count.parse::<f64>().unwrap() - 1.0).abs() < 0.006,
                "{row}"
            );
            assert_eq!(row.find('#'), Some(lines[0].len() + 2), "{row}");
            assert!(n > 10 || row.len() <= 80, "{row}");
            bars.push(cells[3].len());
        }
        let rising = &bars[..=bars.len() / 2];
        assert!(rising.windows(2).all(|pair| pair[0] <= pair[1]), "n = {n}");
        assert!(
            rising.last() == Some(&40) && bars.iter().eq(bars.iter().rev()),
            "n = {n}"
        );
    }
}

/// Each of two dice's 36 throws is 0.027778 of them, and 40 / 6 of a bar, rounded up.
/// Six dice total 6 in one throw of 46656, and 7 in six.
#[test]
fn the_histogram_keeps_its_header_and_precision() {
    let two = [
        "total  count  probability",
        "    2      1     0.027778  #######",
        "    3      2     0.055556  ##############",
        "    4      3     0.083333  ####################",
    ];
    assert_eq!(explain("acwing80", 2).0[..4], two);
    let six = [
        "    6      1     2.143e-5  #",
        "    7      6     0.000129  #",
    ];
    assert_eq!(explain("acwing80", 6).0[1..3], six);
    assert_eq!(explain("acwing80", 10).0[0], "total    count  probability");
}

/// 4 is 1+1+1+1; with twos also 1+1+2 and 2+2; with threes also 1+3.
#[test]
fn each_coin_answer_is_followed_by_its_column() {
    let four = "4\nways using {1}:       1\nways using {1, 2}:    3\nways using {1, 2, 3}: 4\n";
    assert_eq!(
        answers(binary("hdu1284").arg("--explain"), "4\n".repeat(9)),
        four.repeat(9)
    );
}
