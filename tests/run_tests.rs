//! Shows that `run_tests.sh` can fail, on a small project whose one binary
//! echoes its input.
#![cfg(unix)]

mod common;

use common::{in_project, run, scratch, text};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const ECHO: &str = r#"fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    print!("{}", input);
    std::process::exit(input.contains('!') as i32);
}"#;

/// A folder that holds "my project", with `files` in its case folder.
fn project(test: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(test);
    let root = folder.join("my project");
    fs::create_dir_all(root.join("src/bin")).unwrap();
    fs::create_dir_all(root.join("tests/data/echo")).unwrap();
    fs::copy(in_project("run_tests.sh"), root.join("run_tests.sh")).unwrap();
    fs::write(
        root.join("Cargo.toml"),
        "[package]\nname = 'echo'\nversion = '0.0.0'\nedition = '2021'\n",
    )
    .unwrap();
    fs::write(root.join("src/bin/echo.rs"), ECHO).unwrap();
    for (name, content) in files {
        fs::write(root.join("tests/data/echo").join(name), content).unwrap();
    }
    folder
}

/// Runs the script from outside its project, with a relative target folder.
fn script(folder: PathBuf, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new("sh");
    command
        .arg("my project/run_tests.sh")
        .args(arguments)
        .current_dir(folder);
    let output = run(command.env("CARGO_TARGET_DIR", "built here"), "");
    (output.status.code(), text(&output.stdout).to_string())
}

#[test]
fn it_overlooks_what_the_judges_overlook() {
    let files = [
        ("a b.in", "1\n2\n"),
        ("a b.out", "\u{feff}1 \t\r\n2"),
        ("c.in", "1\n"),
        ("c.out", "1\r\n\r\n"),
    ];
    let report = "ok    echo/a b.in\nok    echo/c.in\n2 passed, 0 failed\n";
    assert_eq!(
        script(project("lenient", &files), &["echo"]),
        (Some(0), report.into())
    );
}

#[test]
fn it_fails_on_a_wrong_answer_a_bad_exit_or_a_missing_file() {
    let files = [
        ("blank.in", "1\n2\n"),
        ("blank.out", "1\n\n2\n"),
        ("exit.in", "!\n"),
        ("exit.out", "!\n"),
        ("lonely.in", "1\n"),
        ("right.in", "1\n"),
        ("right.out", "1\n"),
        ("wrong.in", "1\n"),
        ("wrong.out", "2\n"),
    ];
    let report = "\
FAIL  echo/blank.in: wrong answer (< expected, > printed)
      2d1
      < \n\
FAIL  echo/exit.in: exit status 1
FAIL  echo/lonely.in: there is no lonely.out
ok    echo/right.in
FAIL  echo/wrong.in: wrong answer (< expected, > printed)
      1c1
      < 2
      ---
      > 1
1 passed, 4 failed
";
    assert_eq!(
        script(project("strict", &files), &["echo"]),
        (Some(1), report.into())
    );
}

#[test]
fn it_fails_without_cases_or_with_an_unknown_name() {
    let folder = project("no-cases", &[]);
    let report = "FAIL  echo: no cases in tests/data/echo\n0 passed, 1 failed\n";
    assert_eq!(script(folder.clone(), &["echo"]), (Some(1), report.into()));
    assert_eq!(script(folder, &["other"]), (Some(2), String::new()));
}

#[test]
fn it_fails_when_a_rust_test_does() {
    let folder = project("rust-tests", &[("a.in", "1\n"), ("a.out", "1\n")]);
    fs::write(
        folder.join("my project/tests/red.rs"),
        "#[test] fn red() { panic!() }",
    )
    .unwrap();
    let (status, report) = script(folder, &[]);
    assert_eq!(status, Some(1));
    assert!(
        report.ends_with("FAIL  Rust tests: see above\n1 passed, 1 failed\n"),
        "{report}"
    );
}
