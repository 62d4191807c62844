//! Every file in tests/solutions, whose name gives its verdict.

use crate::common::{lines, numbers, read, run, text};
use crate::junk::NEVER_SET;
use crate::line_ends::BARE_LINE_FEED;
use crate::python2::{AS_2, AS_3, AS_3_UNMARKED, DIVISIONS, THEN_3};
use crate::source::{assert_report, assert_verdict, assert_verdict_of, can_judge, judge, judge_on};
use crate::source::{kept, saved, set_constant, solution, status_of};
use std::fs;
use std::path::Path;
use std::process::Command;

/// These take long under the usual limits, so each has a test of its own.
const TEXTBOOK: &str = "right_textbook.py";
const EXPONENTIAL: &str = "wrong_exponential.cpp";

/// What each file's report must hold. It may have no other note or hint.
fn told(file: &str) -> &'static [&'static str] {
    match file {
        "right_debug_print.py" | "wrong_shared_rows.py" => &[AS_3],
        "unready_chinese_class.java" => &["in Solution, not in _80骰子"],
        "unready_other_class.java" => &["in Solution, not in Throws"],
        "unready_public_class.java" => &["no package"],
        "wrong_return_type.java" => &["cannot be converted to int[]", "int[] numberOfDice(int n)"],
        "wrong_braces_on_variable_table.cpp" => &["input:    1\n", NEVER_SET],
        "wrong_count_never_set.c" => &["wrong_count_never_set.c:9: index -", NEVER_SET],
        "wrong_no_guard_on_face.cpp" => &["face.cpp:9: index -1 out of", "not be the cause"],
        "wrong_shared_table.cpp" => &["2 is right alone, but fails after 1\n", "hint:     state"],

        "right_chinese_name.java" => &["keep the source to ASCII"],
        "unready_bare_line_feed.java" => &[BARE_LINE_FEED],
        "unready_per_query.java" => &["no package", "to be Main"],
        "unready_copied_from_a_page.c" => &["no-break spaces (U+00A0)", "first on line 3: "],
        "unready_language.py" => &["HDU itself takes C, C++, C#, Pascal and Java only"],
        "unready_xrange_in_try.py" => &["HDU itself", AS_2, THEN_3],
        "unready_two_public.java" => &["to be Main"],
        "right_void_main.c" => &["write int main"],
        "wrong_ascending.c" => &[
            "input:    12 7\n      expected: 8\n      printed:  19\n",
            "hint:     state",
        ],
        "wrong_capital_main.java" => &["not build\n      wanted:   public static void main("],
        "wrong_coloured_error.c" => &["exit status 3\n      ?[2J?[31mnot written yet\n"],
        "wrong_count_first.cpp" => &[
            "input:    1 2\n      query:    1\n",
            "alone:    1 is right alone",
            "hint:     print exactly one line for each query\n",
            "every number in the input is a query, and no count comes first\n",
        ],
        "wrong_crash.cpp" => &["input:    10000\n", "wrong_crash.cpp:8: abort"],
        "wrong_first_hundred.c" => &[
            "query:    101\n      expected: 901\n",
            "alone:    101 is right alone",
            "hint:     it stops too soon",
        ],
        "wrong_freopen.c" => &["hint:     the judge has no file for freopen"],
        "wrong_ignores_input.c" => &["input:    1\n", "hint:     it prints more lines"],
        "wrong_new_table_never_set.cpp" | "wrong_roomy_table_never_set.c" => {
            &["input:    1\n", "this may not be the cause", NEVER_SET]
        }
        "wrong_no_ampersand.c" => &["input:    1\n", "wrong_no_ampersand.c:4: format"],
        "wrong_no_eof.c" => &["went on printing", "EOF", "input:    1\n"],
        "wrong_not_reset.cpp" => &["input:    1 2\n", "2 is right alone", "hint:     state"],
        "wrong_one_cell_short.c" => &[
            "input:    32767 32767\n",
            "short.c:11: load of address ",
            "for an object of type 'int' (an index outside its table)\n",
            "this may not be the cause",
            "hint:     state",
        ],
        "wrong_one_query.c" => &[
            "input:    1 2\n",
            "2 is right alone",
            "hint:     it stops too soon",
        ],
        "wrong_prompt.c" => &["input:    1\n", "printed:  请输入金额：1\n", "ASCII"],
        "wrong_starts_below_coin.c" => &["coin.c:6: index -1 out of", "not be the cause"],
        "wrong_swapped_loops.c" => &[
            "input:    3\n      expected: 3\n      printed:  4\n",
            "wrong_swapped_loops.c:8: signed integer overflow",
            "this may not be the cause",
        ],
        "wrong_too_slow.py" => &["input:    32766\n", "HDU allows 1 s", "HDU itself"],

        "unready_future.py" => &["from __future__ is an error"],
        "unready_guarded_input.py" | "unready_demo_in_thread.py" => &["reads stdin"],
        "right_template_with_hints.py" => &[DIVISIONS],
        "right_xrange_division.py" => &[AS_2, THEN_3],
        "wrong_xrange_division.py" | "wrong_template_division.py" => {
            &["printed:  [0, 0, 0, 0, 0, 0]", AS_2, THEN_3]
        }
        "wrong_portable_short_table.py" => &["IndexError", "input:    11\n"],
        "wrong_bare_copy.py" => &["'module' object is not callable"],
        "wrong_typed_xrange.py" | "wrong_half_ported.py" => {
            &["name 'xrange' is not defined", AS_3, THEN_3]
        }
        "unready_old_name.cpp" => &["now calls it statisticsProbability"],
        "unready_oldest_name.py" => &["statisticsProbability: rename twoSum"],
        "wrong_rounded.py" => &["input:    1\n", "[0.1666666667, ", "[0.167, "],
        "wrong_short_list.py" => &["expected: [0.1", "6 numbers were wanted, but 5 came"],

        "right_jetbrains_regions.py"
        | "right_leetgo.py"
        | "right_markers.cpp"
        | "right_nvim.rs" => &["only the code between"],
        "unready_define_int.cpp" => &["#define int breaks LeetCode's main"],
        "unready_demo_first.c" => &["its own main"],
        "unready_game_demo.rs" => &["not in Game", "its own main"],
        "unready_program_with_helper.c" => &["wants only the function getMoneyAmount"],
        "wrong_constructor_argument.java" => &[
            "LeetCode's call: error: constructor Solution",
            "lists differ in length\n0 passed",
        ],
        "unready_missing_return.cpp" => &["not compile it: unready_missing_return.cpp:13: "],
        "unready_no_return.c" => &["not compile it: unready_no_return.c:4: "],
        "unready_helper_below.c" => &["not compile it: unready_helper_below.c:7: "],
        "unready_register.cpp" => &["not compile it: unready_register.cpp:5: "],
        "unready_throws.java" => &["not compile it: in its call, unreported exception Exception;"],
        "unready_sized_by_n.cpp" => &["unready_sized_by_n.cpp:4: an array whose size"],
        "right_no_end_marker.py" => &["so the whole file is judged"],
        "unready_own_struct.rs" => &["declares Solution"],
        "right_python2.py"
        | "right_python2_division.py"
        | "right_maxint.py"
        | "right_template_midpoint.py" => &[AS_2, THEN_3],
        "right_template_needs_3.py" => &["since it has lru_cache. Once it passes"],
        "wrong_template_constant.py" => &["wrong answer", AS_3_UNMARKED],
        "wrong_template_needs_2.py" => &["'range' and 'list'", AS_3_UNMARKED],
        "unready_whole_program.cpp" => &["LeetCode wants a class"],
        "wrong_bisection.py" => &[
            "input:    4\n      expected: 4\n      printed:  5\n",
            "trace:    echo 4 | leetcode375 --trace\n",
        ],
        "wrong_debug_print.py" => &["input:    3\n", "stdout:   half of 3 is 1\n      cpu"],
        "wrong_float_cast.cpp" => &["input:    2\n", "wrong_float_cast.cpp:8: 1e+18 is outside"],
        "wrong_index_minus_one.cpp" => &["input:    2\n", "wrong_index_minus_one.cpp:10: "],
        "wrong_least_never_set.cpp" => &["input:    2\n", NEVER_SET, "INT_MAX for a minimum"],
        "wrong_malloc_memo.c"
        | "wrong_memo_never_filled.cpp"
        | "wrong_only_diagonal_of_4_mb.cpp"
        | "wrong_only_diagonal_set.cpp"
        | "wrong_unsigned_minimum.cpp" => &["input:    2\n", NEVER_SET],
        "wrong_name.cpp" => &["int getMoneyAmount(int n)"],
        "wrong_no_class.cpp" => &["hint:     getMoneyAmount is not inside class Solution"],
        "wrong_rising_only.py" => &["input:    3\n", "IndexError"],
        "wrong_roomy_table_never_set.cpp" => &["input:    1\n", NEVER_SET],
        "wrong_short_table.cpp" => &["input:    200\n", "table.cpp:9: index 201 out of bounds"],
        "wrong_small_table.java" => &[
            "input:    37\n",
            "ArrayIndexOutOfBoundsException",
            "(wrong_small_table.java:6)",
        ],
        "wrong_with_demo.py" => &["input:    6\n", "--trace\n      cpu time: "],
        "wrong_static_member.cpp" => &["undefined reference to `Solution::known'\n"],
        "wrong_two_regions.py" => &["input:    4\n", "only the first region"],
        _ => &[],
    }
}

/// Judges each file in that problem's folder whose name starts with `verdict`.
fn check(name: &str, verdict: &str) {
    let folder = kept(name);
    let mut judged = 0;
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap();
        let status = status_of(file);
        if !file.starts_with(verdict) || [TEXTBOOK, EXPONENTIAL].contains(&file) {
            continue;
        }
        judged += 1;
        let mut command = judge(name, &path);
        let report = assert_verdict_of(limited(&mut command, &path), &path, status, told(file));
        for guess in [
            "hint:",
            "input may fail",
            "too slow:",
            "query:  ",
            "the cause",
        ] {
            let is_told = told(file).iter().any(|part| part.contains(guess));
            assert!(is_told || !report.contains(guess), "{report}");
        }
        if report.contains("is right alone") {
            assert!(!report.contains("trace:"), "{report}");
        }
        if let Some((_, shown)) = report.split_once("      input:    ") {
            assert!(!report.contains("does not build"), "{report}");
            assert_fails_on(name, &path, shown.lines().next().unwrap());
        }
    }
    assert!(judged > 0, "no {verdict} file for {name}");
}

/// A file that never ends would only wait longer under the usual limit.
fn limited<'a>(command: &'a mut Command, file: &Path) -> &'a mut Command {
    let never_ends = file.ends_with("wrong_too_slow.py") || file.ends_with("wrong_no_eof.c");
    command.envs(never_ends.then_some(("TIME_LIMIT", "2")))
}

/// The report's promise: the solution fails a case that has only the input that was shown.
fn assert_fails_on(name: &str, file: &Path, input: &str) {
    let queries = match input.strip_prefix("(the first ") {
        Some(named) => {
            let (count, file) = named.split_once(" numbers of ").unwrap();
            let case = read(file.trim_end_matches(')'));
            lines(case.lines().take(count.parse().unwrap()))
        }
        None => lines(input.split(' ')),
    };
    let mut command = judge_on(name, file, &[("shown", &queries)]);
    // Only the verdict is needed, so the copy gives it in place of a second search.
    let stage = command
        .get_current_dir()
        .unwrap()
        .join("tests/judge/narrow.sh");
    fs::write(stage, r#"narrow() { report_trial "$2"; exit; }"#).unwrap();
    let output = run(limited(&mut command, file), "");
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
fn what_the_site_would_refuse_is_not_ready() {
    for name in ["hdu1284", "acwing80", "lcr185", "leetcode375"] {
        check(name, "unready");
    }
}

/// It tries about 3^n guesses, so no machine reaches n = 40. Each run leaves a line in a file.
#[test]
fn a_late_function_is_told_the_first_late_n_of_its_sweep_with_no_rerun() {
    let file = saved(EXPONENTIAL, "");
    let runs = file.with_file_name("runs");
    let counter = format!("bool counted = bool(ofstream({runs:?}, ios::app) << endl);");
    let exponential = solution(&format!("leetcode375/{EXPONENTIAL}"));
    fs::write(&file, exponential + &counter).unwrap();
    if can_judge(&file) {
        let cases = [("edges", "200\n"), ("whole", &lines(1..=200))];
        let mut command = judge_on("leetcode375", &file, &cases);
        let told = ["whole.in: stopped after 2 s", "answered the queries before"];
        let report = assert_report(command.env("TIME_LIMIT", "2"), 1, &told);
        let n: u32 = numbers(report.split_once("input:").unwrap().1)[0];
        assert!(n < 40, "{report}");
        assert_eq!(fs::read_to_string(runs).unwrap(), "\n\n");
    }
}

/// It waits for a second on each query, so that its sweep is longer than a case may be.
#[test]
fn a_slow_function_may_go_on_while_its_answers_are_right() {
    let waits = "import time\n".to_string() + &solution(&format!("leetcode375/{TEXTBOOK}"));
    let file = saved(
        TEXTBOOK,
        waits.replace("return cost", "time.sleep(1); return cost"),
    );
    if can_judge(&file) {
        let mut command = judge_on("leetcode375", &file, &[("whole", &lines(1..=6))]);
        set_constant(command.get_current_dir().unwrap(), "CASE_SECONDS", 5);
        assert_report(&mut command, 0, &[]);
    }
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
    let file = kept("hdu1284/wrong_not_reset.cpp");
    let report = assert_verdict("hdu1284", &file, 1, &[]);
    let before_time = report.split("cpu time:").next().unwrap();
    assert!(read("docs/judging.md").contains(before_time), "{report}");
}
