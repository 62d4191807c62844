//! Reads what `--trace` prints back in, and works out each cell and sum another way.

use crate::common::{answers, binary, lines, numbers, read};
use crate::cubic::cubic;

const TOO_LARGE: &str = "(the table is too large to show; try a smaller n)";

/// For each n, the lines that follow its usual answer. They must fit a screen.
fn traces(name: &str, method: &str, all: impl Iterator<Item = u128>) -> Vec<(u128, Vec<String>)> {
    let all = Vec::from_iter(all);
    let usual = answers(&mut binary(name), lines(&all));
    assert_eq!(usual.lines().count(), all.len());
    let trace = |(n, answer): (u128, &str)| {
        let text = answers(
            binary(name).args(["--trace", "--method", method]),
            n.to_string(),
        );
        let lines = Vec::from_iter(text.strip_prefix(answer).unwrap().lines().map(String::from));
        assert!(
            text.is_ascii() && text.ends_with('\n') && lines.len() <= 60,
            "n = {n}"
        );
        assert!(lines.iter().all(|line| line.len() <= 100), "n = {n}");
        (n, lines)
    };
    all.into_iter()
        .zip(usual.split_inclusive('\n'))
        .map(trace)
        .collect()
}

/// Checks the table, which must be there up to n = `fits`, and returns the lines after
/// it. Each row is a label and the cells from a column on, each under its heading.
fn after_table(
    n: u128,
    fits: u128,
    lines: &[String],
    rows: impl Fn() -> Vec<(String, usize, Vec<u128>)>,
) -> Vec<String> {
    if n > fits {
        assert_eq!(lines[0], TOO_LARGE, "n = {n}");
        return lines[1..].to_vec();
    }
    let ends = |line: &str, label: &str| {
        let is_end =
            |&i: &usize| line.as_bytes()[i] != b' ' && !line[i + 1..].starts_with(|c| c != ' ');
        Vec::from_iter((label.len()..line.len()).filter(is_end))
    };
    let rows = rows();
    let columns = ends(&lines[0], &rows[0].0);
    for (line, (label, first, cells)) in lines.iter().zip(&rows) {
        assert_eq!(
            &numbers::<u128>(line.strip_prefix(label).expect(line)),
            cells,
            "n = {n}"
        );
        assert_eq!(
            ends(line, label),
            columns[*first..first + cells.len()],
            "n = {n}"
        );
    }
    lines[rows.len()..].to_vec()
}

/// A wrapped equation on one line again.
fn joined(lines: Vec<String>) -> String {
    Vec::from_iter(lines.iter().map(|line| line.trim())).join(" ")
}

/// With the coins up to `coin`: choose how many of it, then pay the rest without it.
fn ways(coin: u128, n: u128) -> u128 {
    match coin {
        1 => 1,
        2 => n / 2 + 1,
        _ => (0..=n / 3).map(|threes| ways(2, n - 3 * threes)).sum(),
    }
}

fn coin_rows(n: u128, labels: [&str; 4]) -> Vec<(String, usize, Vec<u128>)> {
    let cells = |coin| (0..=n).map(move |i| if coin == 0 { i } else { ways(coin, i) });
    let rows = (0..).zip(labels);
    Vec::from_iter(rows.map(|(coin, label)| (label.into(), 0, cells(coin).collect())))
}

fn coin_queries() -> impl Iterator<Item = u128> {
    (0..=70).chain([99, 100, 101, 2934, 32_767])
}

#[test]
fn the_knapsack_has_a_row_per_coin_and_its_last_cell() {
    for (n, lines) in traces("hdu1284", "knapsack", coin_queries()) {
        let rows = || coin_rows(n, ["n", "{1}", "{1, 2}", "{1, 2, 3}"]);
        let mut step = format!("ways(3, {n}) = ways(2, {n})");
        if n >= 3 {
            step += &format!(
                " + ways(3, {}) = {} + {}",
                n - 3,
                ways(2, n),
                ways(3, n - 3)
            );
        }
        assert_eq!(
            after_table(n, 31, &lines, rows),
            [format!("{step} = {}", ways(3, n))]
        );
    }
}

#[test]
fn the_generating_function_has_each_product_and_the_terms_of_the_last() {
    for (n, lines) in traces("hdu1284", "generating-function", coin_queries()) {
        let labels = [
            "power of x",
            "1 + x + x^2 + ...",
            "* (1 + x^2 + ...)",
            "* (1 + x^3 + ...)",
        ];
        let step = joined(after_table(n, 29, &lines, || coin_rows(n, labels)));
        let term = |i: u128| format!("{}x^{} * x^{}", ways(2, n - 3 * i), n - 3 * i, 3 * i);
        let mut terms = Vec::from_iter((0..=n / 3).map(term));
        if n >= 60 {
            terms = [&terms[..3], &["...".into()], &terms[terms.len() - 2..]].concat();
        }
        assert_eq!(step, format!("{} = {}x^{n}", terms.join(" + "), ways(3, n)));
    }
}

#[test]
fn the_closed_form_has_n_put_in() {
    let queries = (0..=12).chain((2..=18).map(|power| 10u128.pow(power)));
    for (n, lines) in traces("hdu1284", "closed-form", queries) {
        let square = n * n + 6 * n + 9;
        let nearest = square / 12 + u128::from(square % 12 > 6);
        let step =
            format!("ways({n}) = round(({n} + 3)^2 / 12) = round({square} / 12) = {nearest}");
        assert_eq!(joined(lines), step);
    }
}

/// By total. Multiplies by (x - x^7) / (1 - x) for each die, as a running sum.
fn throws(dice: u128) -> Vec<u128> {
    (0..dice).fold(vec![1], |row, _| {
        let at = |i: usize, back| i.checked_sub(back).and_then(|i| row.get(i)).unwrap_or(&0);
        let mut window = 0;
        let slide = |i| {
            window = window - at(i, 7) + at(i, 1);
            window
        };
        (0..row.len() + 6).map(slide).collect()
    })
}

#[test]
fn the_dice_have_a_row_per_die_from_their_own_start_and_the_likeliest_total() {
    for (method, start) in [("from-no-dice", 0), ("from-one-die", 1)] {
        for (n, lines) in traces("acwing80", method, 1..=50) {
            let row = |dice| {
                (
                    format!("{dice} {}", if dice == 1 { "die" } else { "dice" }),
                    0,
                    throws(dice),
                )
            };
            let heading = || ("total".into(), 0, (0..=6 * n).collect());
            let rows = || {
                [heading()]
                    .into_iter()
                    .chain((start..=n).map(row))
                    .collect()
            };
            let step = joined(after_table(n, 4, &lines, rows));
            let (total, most) = (
                numbers::<u128>(&step)[1],
                throws(n).into_iter().max().unwrap(),
            );
            assert_eq!(throws(n)[total as usize], most);
            if n == start {
                assert_eq!(step, "throws(1, 3) = 1, from the start");
                continue;
            }
            let rests = (1..=total.min(6)).map(|face| total - face);
            let cells =
                [1, total.min(6)].map(|face| format!("throws({}, {})", n - 1, total - face));
            let counts = rests.map(|rest| *throws(n - 1).get(rest as usize).unwrap_or(&0));
            assert_eq!(counts.clone().sum::<u128>(), most);
            let cells = cells.join(" + ... + ");
            let counts = Vec::from_iter(counts.map(|count| count.to_string())).join(" + ");
            assert_eq!(
                step,
                format!("throws({n}, {total}) = {cells} = {counts} = {most}")
            );
        }
    }
}

const ONE_NUMBER: &str = "cost(1, 1) = 0, as one number needs no guess";

#[test]
fn the_interval_method_has_a_row_per_lo_and_the_first_guesses() {
    let costs = cubic(200);
    let cost = |lo: u128, hi: u128| u128::from(costs[lo as usize][hi as usize]);
    for (n, lines) in traces("leetcode375", "interval", 1..=200) {
        let row = |lo: u128| {
            (
                lo.to_string(),
                lo as usize - 1,
                (lo..=n).map(|hi| cost(lo, hi)).collect(),
            )
        };
        let heading = || ("lo \\ hi".into(), 0, (1..=n).collect());
        let rows = || [heading()].into_iter().chain((1..=n).map(row)).collect();
        let step = after_table(n, 28, &lines, rows);
        if n == 1 {
            assert_eq!(step, [ONE_NUMBER]);
            continue;
        }
        let formula =
            format!("cost(1, {n}) = min over k of k + max(cost(1, k - 1), cost(k + 1, {n}))");
        assert_eq!(step[0], formula);
        let pays = |k: u128| k + cost(1, k - 1).max(cost(k + 1, n));
        let (shown, guesses) = if n > 57 {
            // Ten on each side of the first best guess, as far as there are any.
            let best = (1..=n).find(|&k| pays(k) == cost(1, n)).unwrap();
            let (first, last) = (best - 10, n.min(best + 10));
            assert_eq!(
                step[1],
                format!("(only k from {first} to {last}, around the best)")
            );
            (first..=last, &step[2..])
        } else {
            (1..=n, &step[1..])
        };
        let guess = |k: u128| {
            let (lower, higher) = (cost(1, k - 1), cost(k + 1, n));
            let mark = if pays(k) == cost(1, n) {
                "  <- best"
            } else {
                ""
            };
            format!("{k} + max({lower}, {higher}) = {}{mark}", pays(k))
        };
        assert_eq!(guesses, Vec::from_iter(shown.map(guess)), "n = {n}");
        assert!(guesses.iter().any(|line| line.ends_with("best")), "n = {n}");
    }
}

/// `--explain`'s tree, which tests/explain.rs plays out, has the same guess and sides.
#[test]
fn the_prefix_method_has_its_first_guess_and_both_sides() {
    let costs = cubic(300);
    for (n, lines) in traces("leetcode375", "prefix", (1..=300).chain([31_415, 200_000])) {
        if n == 1 {
            assert_eq!(lines, [ONE_NUMBER]);
            continue;
        }
        let tree = answers(binary("leetcode375").arg("--explain"), n.to_string());
        let nodes = Vec::from_iter(
            tree.lines()
                .skip(1)
                .filter(|line| line.contains(".."))
                .map(numbers::<u128>),
        );
        let side = |lo, hi| {
            nodes
                .iter()
                .find(|node| node[..2] == [lo, hi])
                .map_or(0, |node| node[3])
        };
        let k = nodes[0][2];
        let (lower, higher) = (side(1, k - 1), side(k + 1, n));
        let cost = k + lower.max(higher);
        let expected = [
            vec![k],
            vec![1, k - 1, lower],
            vec![k + 1, n, higher],
            vec![1, n, k, lower, higher, cost],
        ];
        assert_eq!(
            Vec::from_iter(lines.iter().map(|line| numbers::<u128>(line))),
            expected
        );
        assert!(n > 300 || cost == costs[1][n as usize].into(), "n = {n}");
    }
}

#[test]
fn each_answer_has_the_trace_of_its_method_and_then_its_explanation() {
    for (name, queries) in [
        ("hdu1284", [(6, "knapsack"), (32_768, "closed-form")]),
        ("leetcode375", [(200, "interval"), (201, "prefix")]),
    ] {
        let expected = queries.map(|(n, method)| {
            let traced = answers(
                binary(name).args(["--trace", "--method", method]),
                n.to_string(),
            );
            let explained = answers(binary(name).arg("--explain"), n.to_string());
            traced + explained.split_once('\n').unwrap().1
        });
        let input = lines(queries.map(|(n, _)| n)).repeat(9);
        for flags in [["--trace", "--explain"], ["--explain", "--trace"]] {
            assert!(answers(binary(name).args(flags), &input) == expected.concat().repeat(9));
        }
        let traced = answers(binary(name).arg("--trace"), lines([queries[0].0]));
        assert!(
            answers(binary(name).arg("--trace"), lines([queries[0].0; 30])) == traced.repeat(30)
        );
    }
}

#[test]
fn the_readme_shows_a_true_trace() {
    let trace = answers(binary("hdu1284").arg("--trace"), "6");
    assert!(read("README.md").contains(&format!("$ echo 6 | hdu1284 --trace\n{trace}```")));
}
