//! Compiles the very text that a user would paste, as its judge would, and
//! compares it with our binaries.

mod common;

use common::{
    answers, available, binary, binary_path, compile, lines, read, run, rust, scratch, text,
};
use std::process::Command;
use std::{env, fs};

fn c_family(compiler: &str, standard: &str, file: &str, source: &str) -> Option<Command> {
    let flags = [standard, "-O2", "-pedantic", "-Wall", "-Wextra"];
    available(compiler, &["--version"])
        .then(|| Command::new(compile(compiler, &flags, file, source)))
}

fn pasted(file: &str, driver: &str) -> String {
    read(&format!("tests/drivers/{driver}"))
        .replace("// SUBMISSION", &read(&format!("submit/{file}")))
}

fn on_leetcode(file: &str, method: &str) -> Vec<Command> {
    let source = pasted(file, "leetcode.rs").replace("METHOD", method);
    ["2018", "2024"]
        .iter()
        .flat_map(|edition| rust(edition, &["-O"], file, &source))
        .collect()
}

/// A C or C++ program built on Windows ends its lines with CRLF.
fn assert_agrees(submission: &mut Command, name: &str, input: impl AsRef<[u8]>) {
    let theirs = answers(submission, &input).replace("\r\n", "\n");
    let ours = answers(&mut binary(name), &input);
    let mismatch = theirs.lines().zip(ours.lines()).find(|(a, b)| a != b);
    assert!(
        theirs == ours,
        "{submission:?} differs from {name}: {mismatch:?}"
    );
}

#[test]
fn hdu1284_as_c89_and_cpp98() {
    let source = read("submit/hdu1284.c");
    assert!(source.is_ascii() && (51..=65_536).contains(&source.len()));
    let c = c_family("cc", "-std=c89", "hdu1284.c", &source);
    let cpp = c_family("c++", "-std=c++98", "hdu1284.cpp", &source);
    for mut program in c.into_iter().chain(cpp) {
        assert_agrees(&mut program, "hdu1284", lines(1..=32_767));
    }
}

#[test]
fn hdu1284_with_the_line_ends_of_windows() {
    // There, the C library adds the CR itself.
    let line_end = if cfg!(windows) { "\\n" } else { "\\r\\n" };
    let source = read("submit/hdu1284.c").replace("\\n", line_end);
    if let Some(mut program) = c_family("cc", "-std=c89", "crlf.c", &source) {
        assert_eq!(answers(&mut program, "1\r\n"), "1\r\n");
        assert_agrees(&mut program, "hdu1284", "2934\r\n12553\r\n");
    }
}

#[test]
fn hdu1284_in_rust() {
    let source = read("submit/hdu1284.rs");
    assert!(source.is_ascii());
    for edition in ["2015", "2024"] {
        if let Some(mut program) = rust(edition, &["-O"], "short.rs", &source) {
            assert_agrees(&mut program, "hdu1284", lines(1..=32_767));
            assert_agrees(&mut program, "hdu1284", "2934 \r\n\r\n12553");
            assert_agrees(&mut program, "hdu1284", "");
        }
    }
}

/// Runs the test above in a copy of the project, whose submission is spoilt.
#[test]
fn a_built_test_checks_the_folder_that_it_runs_in() {
    let copy = scratch("copy");
    let built = copy.join("target/debug");
    fs::create_dir_all(built.join("deps")).unwrap();
    fs::create_dir(copy.join("submit")).unwrap();
    let (test, ours) = (built.join("deps/submit.exe"), binary_path("hdu1284"));
    fs::hard_link(env::current_exe().unwrap(), &test).unwrap();
    fs::copy(&ours, built.join(ours.file_name().unwrap())).unwrap();
    let spoilt = read("submit/hdu1284.rs").replace("1..=3", "1..=2");
    fs::write(copy.join("submit/hdu1284.rs"), spoilt).unwrap();
    let mut command = Command::new(test);
    command
        .args(["--exact", "hdu1284_in_rust"])
        .current_dir(copy);
    let output = run(command.env_remove("CARGO_BIN_EXE_hdu1284"), "");
    let report = [text(&output.stdout), text(&output.stderr)].concat();
    assert!(
        report.contains(r#"differs from hdu1284: Some(("2", "3"))"#),
        "{report}"
    );
}

#[test]
fn acwing80_in_its_driver() {
    let source = pasted("acwing80.cpp", "acwing80.cpp");
    if let Some(mut program) = c_family("c++", "-std=c++11", "acwing80.cpp", &source) {
        assert_agrees(&mut program, "acwing80", lines(1..=10));
    }
}

#[test]
fn leetcode375_in_its_driver_and_past_the_judges_range() {
    for mut program in on_leetcode("leetcode375.rs", "get_money_amount") {
        assert_agrees(
            &mut program,
            "leetcode375",
            lines((1..=200).chain([1023, 2500, 4000])),
        );
    }
}

#[test]
fn lcr185_in_its_driver() {
    let rows = |text: String| -> Vec<Vec<f64>> {
        let row = |line: &str| {
            line[1..line.len() - 1]
                .split(", ")
                .map(|x| x.parse().unwrap())
                .collect()
        };
        text.lines().map(row).collect()
    };
    let mut expected = rows(answers(&mut binary("acwing80"), lines(1..=11)));
    for row in &mut expected {
        let all: f64 = row.iter().sum();
        row.iter_mut().for_each(|count| *count /= all);
    }
    for mut program in on_leetcode("lcr185.rs", "statistics_probability") {
        assert_eq!(rows(answers(&mut program, lines(1..=11))), expected);
    }
}
