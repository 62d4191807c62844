//! Shows that the verdicts of `run_tests.sh` can be trusted, on a small project
//! whose one binary echoes its input.

use crate::common::{answers, run, text};
use crate::toy::{assert_reports, difference, project, script, CAT, ONE_CASE};
use std::env;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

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
    let (chinese, chinese_cut) = ("长".repeat(200), "长".repeat(65) + "...");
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
        ("7\n", "1\n", " 1\n", ["1", "7", "1", "\" 1\""]),
        ("7\n", "1\n", "\t1\n", ["1", "7", "1", "?1"]),
        ("7\n", "1 2\n", "1  2\n", ["1", "7", "1 2", "1  2"]),
        ("7\n", "1\n", "答案：1。\n", ["1", "7", "1", "答案：1。"]),
        ("7\n", "1\n", "\u{3000}1\n", ["1", "7", "1", "???1"]),
        ("7\n", "1\n", &chinese, ["1", "7", "1", &chinese_cut]),
        (
            "7\n",
            "1\n",
            "1\n\x01\n",
            ["2", "(nothing)", "(nothing)", "?"],
        ),
        ("7\n", "1\n", "1\0\n", ["1", "7", "1", "1?"]),
        ("7\n", "1\n", "\u{feff}1\n", ["1", "7", "1", "???1"]),
        (
            "7 9\n8\n",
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
            let shown = difference(shown);
            let report =
                format!("FAIL  echo/a.in: wrong answer, by a.out\n{shown}0 passed, 1 failed\n");
            assert_reports(
                &mut script(folder, &["echo", "--", "cat", "what I print"]),
                1,
                &report,
            );
        }
    }
}

#[test]
fn a_list_of_another_length_is_counted_and_shown_from_its_start() {
    let list = |count| format!("[{}]", vec!["1"; count].join(", "));
    if let Some(folder) = &project("list", &[("echo/a.in", list(29)), ("echo/a.out", list(30))]) {
        let output = run(&mut script(folder, &CAT), "");
        for told in ["expected: [1, ", "30 numbers were wanted, but 29 came\n"] {
            assert!(text(&output.stdout).contains(told), "{output:?}");
        }
    }
}

#[test]
fn gbk_is_shown_as_chinese() {
    if let Some(folder) = &project("gbk", &ONE_CASE) {
        let prints = ["echo", "--", "printf", r"\312\344\310\3531"];
        let output = run(&mut script(folder, &prints), "");
        assert!(text(&output.stdout).contains("printed:  输入1\n"));
    }
}

/// The comparison cuts its text into pieces, and blanks may span many of them.
#[test]
fn a_line_may_be_of_any_length() {
    let (blanks, digits) = (" \t".repeat(20_000), "1".repeat(3_000_000));
    for (expected, printed, status) in [
        ("1".into(), format!("1{blanks}\r\n{blanks}\n"), 0),
        ("1".into(), format!("{blanks}1"), 1),
        ("1".into(), format!("1{blanks}{blanks}1"), 1),
        ("1".into(), format!("1{}1", "\n".repeat(70_000)), 1),
        (format!("1{blanks}2"), format!("1{blanks}2{blanks}"), 0),
        (format!("1{blanks}2"), format!("1{blanks} 2"), 1),
        (digits.clone(), digits.clone() + " ", 0),
        (digits.clone(), digits.clone() + "1", 1),
    ] {
        let files = [("echo/a.in", printed), ("echo/a.out", expected)];
        if let Some(folder) = &project("long", &files) {
            let output = run(&mut script(folder, &CAT), "");
            assert_eq!(output.status.code(), Some(status));
            assert!(output.stdout.len() < 500);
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
        let report = format!("FAIL  echo/a.in: exit status 3\n      ?[2Joops\n{lonely}");
        let crash = [
            "echo",
            "--",
            "sh",
            "-c",
            "cat; echo '\x1b[2Joops' >&2; exit 3",
        ];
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
        "extended/lcr185/c.in",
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
            &["echo", "missing.c"],
            &["echo", "my project"],
            &["lcr185"],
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

#[test]
fn help_shows_the_four_forms_and_an_example() {
    if let Some(folder) = &project("help", &ONE_CASE) {
        let help = answers(&mut script(folder, &["--help"]), "");
        for form in [
            " ",
            "NAME... ",
            "NAME FILE ",
            "NAME -- COMMAND ",
            "leetcode375 Solution.java",
        ] {
            assert!(help.contains(&format!("  ./run_tests.sh {form}")), "{form}");
        }
        assert_eq!(answers(&mut script(folder, &["-h"]), ""), help);
    }
}

#[test]
fn it_may_be_called_through_links() {
    if let Some(folder) = &project("linked", &ONE_CASE) {
        fs::create_dir(folder.join("bin")).unwrap();
        symlink("../my project/run_tests.sh", folder.join("bin/relative")).unwrap();
        symlink(folder.join("bin/relative"), folder.join("absolute")).unwrap();
        for link in ["bin/relative", "absolute"] {
            let mut command = Command::new("sh");
            command.arg(link).args(CAT).current_dir(folder);
            assert_reports(&mut command, 0, "ok    echo/a.in\n1 passed, 0 failed\n");
        }
    }
}

#[test]
fn a_command_that_cannot_be_started_is_named_once_and_gets_no_verdict() {
    let second = [("echo/b.in", "1\n"), ("echo/b.out", "1\n")];
    if let Some(folder) = &project("unstarted", &[ONE_CASE, second].concat()) {
        // The second is a function of the judge's, and the last two may not be run.
        for command in ["no-such\x1b", "verdict", "./tmp", "my project/Cargo.toml"] {
            let output = run(&mut script(folder, &["echo", "--", command]), "");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            let told = format!(
                "run_tests.sh: \"{}\" cannot be run: ",
                command.replace('\x1b', "?")
            );
            let message = text(&output.stderr);
            assert!(
                message.starts_with(&told) && message.lines().count() == 1,
                "{message}"
            );
        }
        let output = run(
            &mut script(folder, &["echo", "--", "sh", "-c", "exit 127"]),
            "",
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_command_gets_the_users_environment() {
    if let Some(folder) = &project("environment", &ONE_CASE) {
        let mut command = script(folder, &["echo", "--", "sh", "-c", "env >seen; cat"]);
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap());
        let report = "ok    echo/a.in\n1 passed, 0 failed\n";
        assert_reports(command.env("TMPDIR", "tmp"), 0, report);
        let seen = fs::read_to_string(folder.join("seen")).unwrap();
        for (name, _) in seen.lines().filter_map(|line| line.split_once('=')) {
            // A shell sets all but the first two.
            let expected = ["PATH", "TMPDIR", "PWD", "OLDPWD", "SHLVL", "_"];
            assert!(expected.contains(&name), "{seen}");
        }
    }
}

/// The judge has variables of all these names.
#[test]
fn a_command_gets_the_users_own_value_of_each_variable() {
    if let Some(folder) = &project("variables", &ONE_CASE) {
        let names = "DATA ROOT SCRATCH PROBLEM input limit name run trial";
        let value = "it's \"$mine\" \\ `é`\nand more";
        let show = format!("for each in {names}; do printenv $each; done >seen; cat");
        let mut command = script(folder, &["echo", "--", "sh", "-c", &show]);
        command.envs(names.split(' ').map(|name| (name, value)));
        assert_reports(&mut command, 0, "ok    echo/a.in\n1 passed, 0 failed\n");
        let seen = fs::read_to_string(folder.join("seen")).unwrap();
        assert_eq!(seen, format!("{value}\n").repeat(9));
    }
}

#[test]
fn a_binary_that_does_not_build_fails_unless_the_set_up_is_at_fault() {
    if let Some(folder) = &project("unbuilt", &ONE_CASE) {
        let mut no_linker = script(folder, &["echo"]);
        assert_reports(
            no_linker.env("RUSTFLAGS", "-C linker=no-such-linker"),
            2,
            "",
        );
        for source in [&b"fn main() { typo }"[..], b"", b"// \xf7\xbb"] {
            fs::write(folder.join("my project/src/bin/echo.rs"), source).unwrap();
            let report = "FAIL  src/bin/echo.rs: it does not build\n0 passed, 1 failed\n";
            assert_reports(&mut script(folder, &["echo"]), 1, report);
        }
    }
}
