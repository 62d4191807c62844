//! Every file in tests/solutions, whose name gives its verdict.

use crate::common::{in_project, lines, read, run, scratch, text};
use crate::source::assert_verdict;
use std::fs;
use std::path::Path;
use std::process::Command;

/// What each file's report must hold. It may have no other note.
fn told(file: &str) -> &'static [&'static str] {
    match file {
        "right_other_class.java" => &["in Solution, not in Throws"],
        "right_public_class.java" => &["no package"],
        "wrong_return_type.java" => &["int[] numberOfDice(int n)"],
        "wrong_shared_table.cpp" => &["2 is right alone, but fails after 1\n", "state"],

        "right_per_query.java" => &["no package", "to be Main"],
        "right_void_main.c" => &["write int main"],
        "wrong_ascending.c" => &[
            "input:    12 7\n      expected: 8\n      printed:  19\n",
            "the order of the queries",
        ],
        "wrong_crash.cpp" => &["input:    10000\n", "wrong_crash.cpp:8: abort"],
        "wrong_freopen.c" => &["freopen: put that call under #ifndef ONLINE_JUDGE"],
        "wrong_no_ampersand.c" => &["input:    1\n", "wrong_no_ampersand.c:4: format"],
        "wrong_no_eof.c" => &["went on printing", "EOF", "input:    1\n"],
        "wrong_not_reset.cpp" => &["input:    1 2\n", "2 is right alone", "state"],
        "wrong_one_query.c" => &["input:    1 2\n", "2 is right alone", "(EOF)"],
        "wrong_prompt.c" => &["input:    1\n", "printed:  请输入金额：1\n", "ASCII"],
        "wrong_too_slow.py" => &["input:    32766\n", "HDU allows 1 s", "HDU itself"],

        "right_old_name.cpp" => &["now calls it statisticsProbability"],
        "right_oldest_name.py" => &["statisticsProbability: rename twoSum"],
        "wrong_rounded.py" => &["input:    1\n", "[0.1666666667, ", "[0.167, "],

        "right_leetgo.py" | "right_markers.cpp" | "right_nvim.rs" => &["markers"],
        "right_missing_return.cpp" => &["no return, as at right_missing_return.cpp:13"],
        "right_own_struct.rs" => &["declares Solution"],
        "right_python2.py" => &["ran as Python 3"],
        "right_whole_program.cpp" => &["LeetCode wants a class"],
        "wrong_bisection.py" => &[
            "input:    4\n      expected: 4\n      printed:  5\n",
            "trace:    echo 4 | leetcode375 --trace\n",
        ],
        "wrong_debug_print.py" => &["input:    3\n", "stdout:   half of 3 is 1\n      cpu"],
        "wrong_exponential.cpp" => &["stopped after 10 s", "input:    200\n"],
        "wrong_index_minus_one.cpp" => &["input:    2\n", "wrong_index_minus_one.cpp:10: "],
        "wrong_name.cpp" => &["int getMoneyAmount(int n)"],
        "wrong_short_table.cpp" => &["input:    200\n", "table.cpp:9: index 201 out of bounds"],
        "wrong_small_table.java" => &[
            "input:    37\n",
            "ArrayIndexOutOfBoundsException",
            "(wrong_small_table.java:6)",
        ],
        _ => &[],
    }
}

/// Judges each file in that problem's folder whose name starts with `verdict`.
fn check(name: &str, verdict: &str) {
    let folder = in_project(&format!("tests/solutions/{name}"));
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap();
        if !file.starts_with(verdict) {
            continue;
        }
        let report = assert_verdict(name, &path, (verdict == "wrong").into(), told(file));
        if report.contains("is right alone") {
            assert!(!report.contains("trace:"), "{report}");
        }
        if let Some((_, shown)) = report.split_once("      input:") {
            assert_fails_on(name, &path, shown.lines().next().unwrap());
        }
    }
}

/// The report's promise. A copy of the judge is given the input that was shown as its only
/// case, with the answers looked up in whole.out, and must fail the solution on it.
fn assert_fails_on(name: &str, solution: &Path, input: &str) {
    let copy = scratch(&format!("shown for {name}"));
    let cases = copy.join("tests/data").join(name);
    fs::create_dir_all(&cases).unwrap();
    for part in ["run_tests.sh", "tests/judge", "src"] {
        let copied = Command::new("cp")
            .args(["-R", part])
            .arg(copy.join(part))
            .status();
        assert!(copied.unwrap().success());
    }
    let whole = read(&format!("tests/data/{name}/whole.out"));
    let answer = |n: &str| whole.lines().nth(n.parse::<usize>().unwrap() - 1).unwrap();
    let queries = input.split_whitespace();
    fs::write(cases.join("shown.in"), lines(queries.clone())).unwrap();
    fs::write(cases.join("shown.out"), lines(queries.map(answer))).unwrap();
    let mut command = Command::new("sh");
    command
        .arg(copy.join("run_tests.sh"))
        .arg(name)
        .arg(solution);
    let output = run(command.env_remove("TIME_LIMIT"), "");
    let verdict = format!("FAIL  {name}/shown.in: ");
    assert!(text(&output.stdout).starts_with(&verdict), "{output:?}");
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), ""));
}

#[test]
fn right_coins_and_dice_pass() {
    for name in ["hdu1284", "acwing80", "lcr185"] {
        check(name, "right");
    }
}

#[test]
fn right_guesses_pass() {
    check("leetcode375", "right");
}

#[test]
fn wrong_coins_and_dice_fail_on_the_input_that_is_shown() {
    for name in ["hdu1284", "acwing80", "lcr185"] {
        check(name, "wrong");
    }
}

#[test]
fn wrong_guesses_fail_on_the_input_that_is_shown() {
    check("leetcode375", "wrong");
}

#[test]
fn the_docs_show_a_true_report() {
    let file = in_project("tests/solutions/hdu1284/wrong_not_reset.cpp");
    let report = assert_verdict("hdu1284", &file, 1, &[]);
    let before_time = report.split("cpu time:").next().unwrap();
    assert!(read("docs/judging.md").contains(before_time), "{report}");
}
