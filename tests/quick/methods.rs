//! Every method, as a user chooses it.

use crate::common::{answers, binary, lines, per_problem, run, text};
use crate::cubic::cubic;

/// For each binary: its least n, and each method with its reach.
const METHODS: [(u64, &[(&str, u64)]); 3] = [
    (
        0,
        &[
            ("knapsack", 32_767),
            ("generating-function", 32_767),
            ("closed-form", 10u64.pow(18)),
        ],
    ),
    (1, &[("from-no-dice", 50), ("from-one-die", 50)]),
    (1, &[("interval", 200), ("prefix", 200_000)]),
];

#[test]
fn each_method_gives_the_usual_answers() {
    for (name, (min, methods)) in per_problem(METHODS) {
        for &(method, reach) in methods {
            let input = lines(min..=reach.min(200_000));
            let chosen = answers(binary(name).args(["--method", method]), &input);
            assert!(chosen == answers(&mut binary(name), &input), "{method}");
        }
    }
}

#[test]
fn the_guesses_match_the_usual_form_of_the_dp_past_the_seam() {
    let expected = lines(&cubic(300)[1][1..]);
    assert_eq!(
        answers(&mut binary("leetcode375"), lines(1..=300)),
        expected
    );
}

#[test]
fn a_chosen_method_explains_and_stops_at_its_reach() {
    for (name, (min, methods)) in per_problem(METHODS) {
        for &(method, reach) in methods {
            let flag = format!("--method={method}");
            assert_eq!(
                answers(binary(name).args([&flag, "--explain"]), "10 1 10"),
                answers(binary(name).arg("--explain"), "10 1 10")
            );
            let past = reach + 1;
            let input = format!("{reach}\n{past}\n{}", "1\n".repeat(20));
            let output = run(binary(name).arg(&flag), input);
            let message = format!("{name}: line 2: {past} is out of range ({min} to {reach})\n");
            assert_eq!(
                (output.status.code(), text(&output.stderr)),
                (Some(1), &*message)
            );
            assert_eq!(
                text(&output.stdout),
                answers(&mut binary(name), reach.to_string())
            );
        }
    }
}

#[test]
fn a_missing_or_unknown_method_gets_the_list() {
    for (name, (_, methods)) in per_problem(METHODS) {
        let names: Vec<_> = methods.iter().map(|&(method, _)| method).collect();
        let message = format!("{name}: --method takes one of: {}\n", names.join(", "));
        for arguments in [
            &["--method"][..],
            &["--method="],
            &["--method=dp"],
            &["--method", "dp"],
            &["--method", "--explain"],
        ] {
            let output = run(binary(name).args(arguments), "1\n");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            assert_eq!(text(&output.stderr), message);
        }
    }
}

#[test]
fn help_lists_the_methods_in_order_with_their_reach() {
    for (name, (_, methods)) in per_problem(METHODS) {
        let help = answers(binary(name).arg("--help"), "");
        let listed = help.lines().filter_map(|line| line.split_once(" up to "));
        let listed = listed.map(|(method, reach)| (method.trim(), reach.parse().unwrap()));
        assert_eq!(listed.collect::<Vec<_>>(), methods);
    }
}
