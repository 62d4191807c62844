//! The cases that come with the project, with no need for `sh`.

mod common;

use common::{all_cases, answers, binary, in_project, judges_cases, lines, read, NAMES};
use std::fs;

#[test]
fn output_is_exact_to_the_byte() {
    for name in NAMES {
        assert_eq!(answers(&mut binary(name), ""), "");
        for case in all_cases(name) {
            let input = fs::read(in_project(&format!("{case}.in"))).unwrap();
            assert!(
                answers(&mut binary(name), input) == read(&format!("{case}.out")),
                "{case}"
            );
        }
    }
}

#[test]
fn the_judges_cases_hold_all_that_the_judge_may_send_and_nothing_else() {
    for (name, max) in NAMES.into_iter().zip([32_767, 10, 200]) {
        assert!(read(&format!("tests/data/{name}/whole.in")) == lines(1..=max));
        for case in judges_cases(name) {
            let input = read(&format!("{case}.in"));
            let legal = input
                .lines()
                .flat_map(str::parse::<u32>)
                .filter(|n| (1..=max).contains(n));
            assert!(lines(legal) == input, "{case}");
        }
    }
}
