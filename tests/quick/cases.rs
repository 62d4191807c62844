//! The cases that come with the project, with no need for `sh`.

use crate::common::{all_cases, answers, binary, binary_path, in_project, judges_cases, lines};
use crate::common::{per_problem, read, run, scratch, text, NAMES};
use std::process::Command;
use std::{env, fs};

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
    for (name, max) in per_problem([32_767, 10, 200]) {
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

#[test]
fn every_problem_has_a_case_where_n_falls_and_repeats() {
    for name in NAMES.into_iter().chain(["lcr185"]) {
        let input = read(&format!("tests/data/{name}/falling.in"));
        let queries: Vec<u32> = input.lines().map(|n| n.parse().unwrap()).collect();
        assert!(queries.windows(2).any(|pair| pair[0] > pair[1]), "{name}");
        assert!(queries.windows(2).any(|pair| pair[0] == pair[1]), "{name}");
    }
}

#[test]
fn the_probabilities_are_the_dice_counts_over_all_throws() {
    assert!(read("tests/data/lcr185/whole.in") == lines(1..=11));
    for case in ["sample", "falling", "whole"] {
        let case = format!("tests/data/lcr185/{case}");
        let rows = answers(&mut binary("acwing80"), read(&format!("{case}.in")));
        let shares = rows.lines().map(|row| {
            let counts = row[1..row.len() - 1]
                .split(", ")
                .flat_map(str::parse::<f64>);
            let all: f64 = counts.clone().sum();
            let shares = counts.map(|count| format!("{:.10}", count / all));
            format!("[{}]", Vec::from_iter(shares).join(", "))
        });
        assert_eq!(lines(shares), read(&format!("{case}.out")));
    }
}

/// Runs the first test in a copy of the project, whose sample is spoilt.
#[test]
fn a_built_test_checks_the_folder_that_it_runs_in() {
    let copy = scratch("copy");
    let (built, cases) = (copy.join("target/debug"), copy.join("tests/data/hdu1284"));
    fs::create_dir_all(built.join("deps")).unwrap();
    fs::create_dir_all(&cases).unwrap();
    let (test, ours) = (built.join("deps/cases.exe"), binary_path("hdu1284"));
    fs::hard_link(env::current_exe().unwrap(), &test).unwrap();
    fs::hard_link(&ours, built.join(ours.file_name().unwrap())).unwrap();
    fs::write(cases.join("sample.in"), "3\n").unwrap();
    fs::write(cases.join("sample.out"), "2\n").unwrap();
    let mut command = Command::new(test);
    command.args(["--exact", "cases::output_is_exact_to_the_byte"]);
    command.env_remove("CARGO_BIN_EXE_hdu1284");
    let output = run(command.current_dir(copy), "");
    let report = [text(&output.stdout), text(&output.stderr)].concat();
    assert!(report.contains("tests/data/hdu1284/sample"), "{report}");
}
