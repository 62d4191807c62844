//! Shows that the verdicts of `run_tests.sh` can be trusted, on a small project
//! whose one binary echoes its input.
#![cfg(unix)]

mod common;

use common::{has_sh, in_project, run, scratch, text};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const ECHO: &str = r#"fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    print!("{}", input);
    std::process::exit(input.contains('!') as i32);
}"#;

const CAT: [&str; 3] = ["echo", "--", "cat"];
const ONE_CASE: [(&str, &str); 2] = [("echo/a.in", "1\n"), ("echo/a.out", "1\n")];

/// A folder that holds "my project", with `files` in its `tests/data`; none without `sh`.
fn project(test: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Option<PathBuf> {
    let folder = scratch(test);
    let write = |path: &str, content: &[u8]| {
        let file = folder.join("my project").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    };
    write(
        "run_tests.sh",
        &fs::read(in_project("run_tests.sh")).unwrap(),
    );
    write(
        "Cargo.toml",
        b"[package]\nname = 'echo'\nversion = '0.0.0'\nedition = '2021'\n",
    );
    write("src/bin/echo.rs", ECHO.as_bytes());
    for (name, content) in files {
        write(&format!("tests/data/{name}"), content.as_ref());
    }
    has_sh().then_some(folder)
}

/// The script, run from outside its project, with a relative target folder.
fn script(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.arg("my project/run_tests.sh").args(arguments);
    command.current_dir(folder).env_remove("TIME_LIMIT");
    command.env("CARGO_TARGET_DIR", "built here");
    command
}

fn assert_reports(command: &mut Command, status: i32, report: &str) {
    let output = run(command, "");
    assert_eq!(
        (output.status.code(), text(&output.stdout)),
        (Some(status), report)
    );
}

#[test]
fn it_overlooks_what_the_judges_overlook_and_how_the_answers_were_saved() {
    let answers: [(&str, &[u8]); 6] = [
        ("a b.out", b"\xef\xbb\xbf1 \t\r\n2"),
        ("c.out", b"1\r\r\n2\r\n\r\n"),
        ("cr.out", b"1 \r2\r\r"),
        ("domjudge.ans", b"1\n2\n"),
        ("utf16be.out", b"\xfe\xff\x001\0\n\x002"),
        ("utf16le.out", b"\xff\xfe1\0\r\0\n\x002\0\r\0\n\0"),
    ];
    if let Some(folder) = &project("lenient", &[("echo/.hidden", "")]) {
        let mut report = String::new();
        for (name, content) in answers {
            let file = folder.join("my project/tests/data/echo").join(name);
            fs::write(file.with_extension("in"), "1 \r\n2\n\n").unwrap();
            fs::write(file, content).unwrap();
            report += &format!("ok    echo/{}.in\n", name.split('.').next().unwrap());
        }
        assert_reports(
            &mut script(folder, &CAT),
            0,
            &(report + "6 passed, 0 failed\n"),
        );
    }
}

#[test]
fn a_wrong_answer_shows_its_line_input_and_both_texts() {
    let long = "1, ".repeat(40);
    let (long_out, long_printed) = (long.clone() + "2", long + "3");
    let tail = format!("...{}", "1, ".repeat(7));
    let (tail_out, tail_printed) = (format!("{tail}2"), format!("{tail}3"));
    for (input, expected, printed, shown) in [
        ("7\n8\n9\n", "1\n2\n3\n", "1\n5\n6\n", ["2", "8", "2", "5"]),
        (
            "Example 1:\nn = 7\n\n8 9",
            "1\n2\n3\n",
            "1\n2\n03\n",
            ["3", "9", "3", "03"],
        ),
        ("7\n8\n", "1\n2\n", "1\n", ["2", "8", "2", "(nothing)"]),
        (
            "7\n8\n",
            "1\n2\n",
            "1\n\n2\n",
            ["2", "8", "2", "(empty line)"],
        ),
        ("7\n", "1\n", "1\n1\n", ["2", "(nothing)", "(nothing)", "1"]),
        ("", "", "1\n", ["1", "(nothing)", "(nothing)", "1"]),
        ("7\n8\n", "1\n2\n", "1\r2\r", ["1", "7", "1", "1?2"]),
        ("7\n", "1\n", "1\0\n", ["1", "7", "1", "1?"]),
        ("7\n", "1\n", "\u{feff}1\n", ["1", "7", "1", "???1"]),
        (
            "７\n8\n",
            "1\n2\n",
            "0\n2\n",
            ["1", "(see the file)", "1", "0"],
        ),
        (
            "7\n",
            &long_out,
            &long_printed,
            ["1", "7", &tail_out, &tail_printed],
        ),
    ] {
        if let Some(folder) = &project("wrong", &[("echo/a.in", input), ("echo/a.out", expected)]) {
            fs::write(folder.join("what I print"), printed).unwrap();
            let [line, input, expected, printed] = shown;
            let report = format!(
                "FAIL  echo/a.in: wrong answer, by a.out
      line:     {line}
      input:    {input}
      expected: {expected}
      printed:  {printed}
0 passed, 1 failed
"
            );
            assert_reports(
                &mut script(folder, &["echo", "--", "cat", "what I print"]),
                1,
                &report,
            );
        }
    }
}

#[test]
fn our_binary_gets_the_extended_cases_and_a_users_program_does_not() {
    let exits = [
        ("extended/echo/b.in", "!\n"),
        ("extended/echo/b.out", "!\n"),
    ];
    if let Some(folder) = &project("extended", &[ONE_CASE, exits].concat()) {
        assert_reports(
            &mut script(folder, &CAT),
            0,
            "ok    echo/a.in\n1 passed, 0 failed\n",
        );
        assert!(!folder.join("built here").exists());
        let report =
            "ok    echo/a.in\nFAIL  extended/echo/b.in: exit status 1\n1 passed, 1 failed\n";
        assert_reports(&mut script(folder, &["echo"]), 1, report);
    }
}

#[test]
fn it_fails_on_a_bad_exit_a_missing_answer_or_two_answers_that_differ() {
    let files = [("echo/a.ans", "2\n"), ("echo/lonely.in", "1\n")];
    if let Some(folder) = &project("strict", &[ONE_CASE, files].concat()) {
        let lonely =
            "FAIL  echo/lonely.in: there is no lonely.out or lonely.ans\n0 passed, 2 failed\n";
        let report = format!("FAIL  echo/a.in: exit status 3\n      oops\n{lonely}");
        let crash = ["echo", "--", "sh", "-c", "cat; echo oops >&2; exit 3"];
        assert_reports(&mut script(folder, &crash), 1, &report);
        let output = run(&mut script(folder, &CAT), "");
        assert!(text(&output.stdout).starts_with("FAIL  echo/a.in: wrong answer, by a.ans\n"));
    }
}

#[test]
fn a_file_that_no_case_uses_fails_the_run() {
    for stray in [
        "echo/input0.txt",
        "echo/A1.IN",
        "echo/01",
        "echo/01.a",
        "echo/b.in.txt",
        "echo/lone.out",
        "echo/lone.ans",
        "echo/more/c.in",
        "echo/folder.in/c",
        "c.in",
        "ehco/c.in",
        "extended/c.in",
        "extended/ehco/c.in",
        "extended/extended/c.in",
    ] {
        if let Some(folder) = &project("stray", &[&ONE_CASE[..], &[(stray, "1\n")]].concat()) {
            let output = run(&mut script(folder, &CAT), "");
            let report = text(&output.stdout);
            let verdict = format!("FAIL  {stray}: no case uses it; name a pair X.in and X.out");
            assert!(
                report.contains(&verdict) && report.ends_with("1 passed, 1 failed\n"),
                "{report}"
            );
            assert_eq!(output.status.code(), Some(1));
        }
    }
}

/// Starts an orphan and a child, notes all three processes, and runs its argument.
const SPAWNS: &str = "(sleep 99 & echo $! >>pids); sleep 99 & echo $! $$ >>pids; : >ready; exec $0";

fn assert_nothing_runs(folder: &Path) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert_eq!(pids.split_whitespace().count(), 3);
    for pid in pids.split_whitespace() {
        wait_until(|| {
            let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid]), "");
            matches!(text(&state.stdout).trim().chars().next(), None | Some('Z'))
        });
    }
    fs::remove_file(folder.join("pids")).unwrap();
}

/// The limit only turns a hang into a failure.
fn wait_until(done: impl Fn() -> bool) {
    let mut tries = (0..1000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| done()));
}

#[test]
fn nothing_is_left_running_after_a_hang_or_a_pass() {
    if let Some(folder) = &project("hang", &ONE_CASE) {
        let mut hangs = script(folder, &["echo", "--", "sh", "-c", SPAWNS, "sleep 99"]);
        let report = "FAIL  echo/a.in: stopped after 2 s (TIME_LIMIT sets the seconds)\n0 passed, 1 failed\n";
        assert_reports(hangs.env("TIME_LIMIT", "2"), 1, report);
        assert_nothing_runs(folder);
        let mut passes = script(folder, &["echo", "--", "sh", "-c", SPAWNS, "cat"]);
        assert_reports(&mut passes, 0, "ok    echo/a.in\n1 passed, 0 failed\n");
        assert_nothing_runs(folder);
    }
}

#[test]
fn nothing_is_left_running_after_an_interruption() {
    if let Some(folder) = &project("interrupted", &ONE_CASE) {
        let mut hangs = script(folder, &["echo", "--", "sh", "-c", SPAWNS, "sleep 99"]);
        let mut child = hangs.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.join("ready").exists());
        run(
            Command::new("sh").args(["-c", &format!("kill {}", child.id())]),
            "",
        );
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_nothing_runs(folder);
    }
}

#[test]
fn it_fails_without_cases_and_shows_the_usage_for_wrong_arguments() {
    if let Some(folder) = &project("no-cases", &[("echo/.hidden", "")]) {
        let report = "FAIL  echo: no cases in tests/data/echo\n0 passed, 1 failed\n";
        assert_reports(&mut script(folder, &CAT), 1, report);
        assert_reports(script(folder, &CAT).env("TIME_LIMIT", "1s"), 2, "");
        for arguments in [
            &["other"][..],
            &["./echo"],
            &["../bin/echo"],
            &[""],
            &["echo", "--"],
            &["--", "cat"],
            &["other", "--", "cat"],
            &["echo", "echo", "--", "cat"],
        ] {
            let output = run(&mut script(folder, arguments), "");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            assert!(text(&output.stderr).starts_with("usage: "), "{arguments:?}");
        }
    }
}

#[test]
fn it_fails_when_a_rust_test_does() {
    if let Some(folder) = &project("rust-tests", &ONE_CASE) {
        let red = "#[test] fn red() { panic!() }";
        fs::write(folder.join("my project/tests/red.rs"), red).unwrap();
        let output = run(&mut script(folder, &[]), "");
        let report = text(&output.stdout);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            report.ends_with("FAIL  Rust tests: see above\n1 passed, 1 failed\n"),
            "{report}"
        );
    }
}
