//! The offline judge can pass and can fail, in both of its forms. This needs only Rust.
#![cfg(unix)]

use crate::common::{binary_path, has_sh, read, run, scratch, text};
use std::fs;
use std::process::Command;

fn assert_judged(arguments: &[&str], status: i32, told: &str) {
    if has_sh() {
        let mut command = Command::new("sh");
        command.arg("run_tests.sh").args(arguments);
        let output = run(command.env_remove("TIME_LIMIT"), "");
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert!(text(&output.stdout).contains(told), "{output:?}");
    }
}

#[test]
fn a_command_is_judged() {
    let dice = binary_path("acwing80");
    assert_judged(
        &["acwing80", "--", dice.to_str().unwrap()],
        0,
        " passed, 0 failed\n",
    );
    let told = "input:    10\n      expected: 16\n      printed:  10\n";
    assert_judged(&["leetcode375", "--", "cat"], 1, told);
}

#[test]
fn a_source_file_is_judged() {
    assert_judged(&["lcr185", "submit/lcr185.rs"], 0, " passed, 0 failed\n");
    let file = scratch("smoke").join("wrong.rs");
    let wrong = read("submit/lcr185.rs").replace("powi(num)", "powi(num.min(2))");
    fs::write(&file, wrong).unwrap();
    assert_judged(&["lcr185", file.to_str().unwrap()], 1, "input:    3\n");
}
