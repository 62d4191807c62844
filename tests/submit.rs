//! Compiles the very text that a user would paste, as its judge would, and
//! compares it with our binaries.

mod common;

use common::{answers, binary, compile, in_project, lines, read, run, text, NAMES};
use std::fs;
use std::io::{self, Write};
use std::process::Command;

/// Whether `compiler` runs with `flags`. If not, says so past the test harness's
/// capture, or fails under CI.
fn available(compiler: &str, flags: &[&str]) -> bool {
    let probe = Command::new(compiler).args(flags).output();
    if matches!(probe, Ok(output) if output.status.success()) {
        return true;
    }
    let message = format!("SKIPPED: all that needs `{compiler} {}`\n", flags.join(" "));
    assert!(
        std::env::var("CI").as_deref() != Ok("true"),
        "with CI=true nothing may be {message}"
    );
    io::stderr().write_all(message.as_bytes()).unwrap();
    false
}

fn c_family(compiler: &str, standard: &str, file: &str, source: &str) -> Option<Command> {
    let flags = [standard, "-O2", "-pedantic", "-Wall", "-Wextra"];
    available(compiler, &["--version"])
        .then(|| Command::new(compile(compiler, &flags, file, source)))
}

fn rust(edition: &str, flags: &[&str], file: &str, source: &str) -> Option<Command> {
    let flags = [&["--edition", edition], flags].concat();
    available("rustc", &["--edition", edition, "--print=sysroot"])
        .then(|| Command::new(compile("rustc", &flags, file, source)))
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

fn assert_agrees(submission: &mut Command, name: &str, input: impl AsRef<[u8]>) {
    let (theirs, ours) = (run(submission, &input), run(&mut binary(name), &input));
    let mismatch = text(&theirs.stdout)
        .lines()
        .zip(text(&ours.stdout).lines())
        .find(|(a, b)| a != b);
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

fn bundler(arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.arg(in_project("submit/bundle.sh")).args(arguments);
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn check_bundle(name: &str) {
    let source = answers(&mut bundler(&[name]), "");
    assert!(source.len() < 64 * 1024 && !source.contains("#[test]"));
    for edition in ["2015", "2018", "2021", "2024"] {
        if let Some(mut program) = rust(edition, &[], &format!("{name}.rs"), &source) {
            for entry in fs::read_dir(in_project(&format!("tests/data/{name}"))).unwrap() {
                let path = entry.unwrap().path();
                if path.extension() == Some("in".as_ref()) {
                    assert_agrees(&mut program, name, fs::read(path).unwrap());
                }
            }
        }
    }
}

#[test]
fn bundle_of_hdu1284() {
    check_bundle("hdu1284");
}

#[test]
fn bundle_of_acwing80() {
    check_bundle("acwing80");
}

#[test]
fn bundle_of_leetcode375() {
    check_bundle("leetcode375");
}

#[test]
fn the_bundler_lists_the_names_it_knows() {
    for arguments in [
        &[][..],
        &["judge"],
        &["../bin/hdu1284"],
        &["hdu1284", "acwing80"],
    ] {
        let output = run(&mut bundler(arguments), "");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(NAMES.iter().all(|name| text(&output.stderr).contains(name)));
    }
}
