//! A case of C or C++ must also be right in the later builds. The second has positive junk, and
//! zeros.rs has what only the third shows.

use crate::c_functions::counts;
use crate::common::{available, lines, path_with_stub, read};
use crate::junk::{assert_with_both, on_junk, DIAGONAL, NEVER_SET};
use crate::site_limits::patient;
use crate::source::{assert_refused, assert_report, can_judge, judge_on, judged, saved};
use crate::source::{before_each_answer, edit_judge, solution, with_step};
use std::process::Command;

/// The first call wipes the cell that the second reads. The table is small enough for Clang's
/// sanitizer to move it off the stack.
#[test]
fn a_functions_table_is_positive_on_every_site_in_ints_and_in_doubles() {
    let cpp = |name| read(&format!("submit/{name}.cpp"));
    let chances = solution("lcr185/right_function.c");
    for (name, file, source, n, cell) in [
        ("acwing80", "memo.c", counts(), "num", "int"),
        ("lcr185", "memo.c", chances, "num", "double"),
        ("acwing80", "memo.cpp", cpp("acwing80"), "n", "double"),
        ("lcr185", "memo.cpp", cpp("lcr185"), "num", "int"),
    ] {
        let step = format!(
            "volatile {cell} memo[99];
            if ({n} == 2 && memo[{n}] > 1) abort();
            memo[{n} + 1] = 0;"
        );
        let told = ["input:    2\n", NEVER_SET];
        assert_with_both(name, file, &with_step(&source, ") {", &step), 1, &told);
    }
}

/// The function is short enough for Clang to inline, which in C takes -flto. It is only ever asked
/// for one die.
#[test]
fn a_short_function_gets_fresh_junk_too() {
    let step = "static int ones[] = {1, 1, 1, 1, 1, 1}, calls; volatile int memo[99];
        if (calls++ && memo[n] > 1) abort();
        memo[n] = 0;";
    let c = format!("int *numberOfDice(int n) {{ {step} return ones; }}");
    let cpp = format!(
        "__attribute__((noinline)) vector<int> six(int *all) {{ return {{all, all + 6}}; }}
        struct Solution {{ vector<int> numberOfDice(int n) {{ {step} return six(ones); }} }};"
    );
    for (file, source) in [("inlined.c", c), ("inlined.cpp", cpp)] {
        let command = judged("acwing80", file, &source, &[("a", "1\n1\n")]);
        if let Some(mut command) = command.filter(|_| available("clang++-19", &["--version"])) {
            command.envs([("CC", "clang-19 -flto"), ("CXX", "clang++-19")]);
            assert_report(&mut command, 1, &["input:    1 1\n", NEVER_SET]);
        }
    }
}

/// Only the compiler's fill can change what the second function finds.
#[test]
fn a_file_that_reads_what_it_left_on_the_stack_is_told_too() {
    let helpers = "
        __attribute__((noinline)) void leave(void) { volatile int t[99]; for (int i = 0; i < 99; i++) t[i] = 7; }
        __attribute__((noinline)) int find(int i) { volatile int t[99]; return t[i] == 7; }
        int n";
    let source = before_each_answer("leave(); n += find(50 + n);").replacen("int n", helpers, 1);
    assert_with_both("hdu1284", "left_behind.c", &source, 1, &[NEVER_SET]);
}

#[test]
fn a_programs_table_is_positive_in_main_and_before_it() {
    let step = "volatile int memo[9]; if (memo[n] > 1) abort();";
    let in_main = before_each_answer(step);
    assert_with_both("hdu1284", "in_main.c", &in_main, 1, &[NEVER_SET]);
    let early = format!("int early = [] {{ {step} return 0; }}();").replace("[9]", "[9999]");
    let early = before_each_answer("") + &early;
    assert_with_both("hdu1284", "early.cpp", &early, 1, &[NEVER_SET]);
}

/// Junk between 0 and 1 would be lost in the answer.
#[test]
fn a_table_of_doubles_fails_even_if_the_answer_is_an_int() {
    let source = solution(DIAGONAL).replace("int cost", "double cost");
    assert_with_both("leetcode375", "doubles.cpp", &source, 1, &[NEVER_SET]);
}

/// Each call wipes the junk that it finds. The first file is wrong if the last call of a sweep finds
/// some, and the second if a far later call does.
#[test]
fn the_stack_is_filled_for_each_call_of_a_sweep_but_not_without_end() {
    for (call, status, told) in [(200, 1, &["input:    (the first 200 "][..]), (300, 0, &[])] {
        let step = format!(
            "static int calls; volatile int memo[9999];
            if (++calls == {call} && memo[0] > 0) return -1;
            memo[0] = 0;"
        );
        let source = with_step(
            &solution("leetcode375/right_function.c"),
            "(int n) {",
            &step,
        );
        let case = "1\n".repeat(300);
        if let Some(mut command) = judged("leetcode375", "wipes.c", &source, &[("a", &case)]) {
            assert_report(&mut command, status, told);
        }
    }
}

/// Each call wipes the deepest cell of its table, and one call aborts if it finds junk there.
#[test]
fn the_first_fill_of_the_stack_is_deeper_than_the_later_ones() {
    for (cells, call, status, told) in [
        (1_000_000, 1, 1, &[NEVER_SET][..]),
        (1_000_000, 2, 0, &[]),
        (250_000, 2, 1, &[NEVER_SET]),
    ] {
        let step = format!(
            "static int calls; volatile int memo[{cells}];
            if (++calls == {call} && memo[n] > 1) abort();
            memo[n] = 0;"
        );
        let source = with_step(&read("submit/acwing80.cpp"), ") {", &step);
        if let Some(mut command) = judged("acwing80", "deep.cpp", &source, &[("a", "1\n1\n")]) {
            assert_report(&mut command, status, told);
        }
    }
}

/// The last file's table takes over a quarter of that stack.
#[test]
fn a_small_stack_gets_junk_and_does_not_overflow() {
    let roomy = before_each_answer("volatile int memo[100000]; if (memo[n] > 1) abort();");
    for (name, file, source, status, told) in [
        ("hdu1284", "small.c", read("submit/hdu1284.c"), 0, &[][..]),
        ("acwing80", "small.cpp", read("submit/acwing80.cpp"), 0, &[]),
        ("hdu1284", "small.c", roomy, 1, &[NEVER_SET]),
    ] {
        if let Some(command) = judged(name, file, &source, &[("a", "1\n")]) {
            let mut limited = Command::new("sh");
            limited.args(["-c", r#"ulimit -s 1024; exec sh "$@""#, "sh"]);
            limited.args(command.get_args());
            limited.current_dir(command.get_current_dir().unwrap());
            assert_report(&mut limited, status, told);
        }
    }
}

/// Negative junk would make the sweep fail at 2. The file also prints its folder, which is ours.
#[test]
fn the_build_that_fails_is_the_one_that_is_swept_searched_and_inspected() {
    let step = r#"fprintf(stderr, "%s/here\n", getcwd(0, 0)); n++;"#;
    let source = "#include <unistd.h>\n".to_string() + &on_junk("> 0 ? n >= 4 : n == 2", step);
    let cases = [("a", "1\n"), ("b", "9\n"), ("whole", &lines(1..=9))];
    if let Some(mut command) = judged("hdu1284", "stays.c", &source, &cases) {
        let told = ["a.in\n", "input:    4\n", "stderr:   here\n", NEVER_SET];
        let report = assert_report(&mut command, 1, &told);
        assert!(report.ends_with("1 passed, 1 failed\n"), "{report}");
    }
}

/// Only positive junk fails the first case, but both kinds fail the sweep in the same way.
#[test]
fn zeros_are_the_control_if_the_previous_build_fails_alike() {
    let source = on_junk("> 0 || (*cell && n == 1)", "abort();");
    let cases = [("a", "9\n"), ("whole", "1\n")];
    if let Some(mut command) = judged("hdu1284", "alike.c", &source, &cases) {
        assert_report(&mut command, 1, &["input:    1\n", NEVER_SET]);
    }
}

/// The first build crashes on 9, which this sweep lacks. The second crashes on 3.
#[test]
fn a_sweep_is_no_guide_to_a_failure_of_the_other_build() {
    let source = on_junk("> 0 ? n == 3 : n == 9", "abort();");
    let cases = [("a", "9\n"), ("whole", &lines(1..=5))];
    if let Some(mut command) = judged("hdu1284", "each.c", &source, &cases) {
        let told = ["a.in: exit status 134", "input:    9\n", "0 passed"];
        assert_report(&mut command, 1, &told);
    }
}

/// The file spends a fixed CPU time in one of the builds, and our own limit is out of its reach.
#[test]
fn the_time_that_is_shown_and_judged_is_the_last_builds() {
    for (test, status, told) in [
        ("< 0", 0, &["cpu time: 0."][..]),
        ("> 0", 0, &["cpu time: 0."]),
        ("== 0", 3, &["cpu time: 1.", "it is too slow"]),
    ] {
        let burn = on_junk(test, "while (clock() < 1.2 * CLOCKS_PER_SEC);");
        let source = "#include <time.h>\n".to_string() + &burn;
        if let Some(mut command) = patient("hdu1284", "burns.c", &source, &[("a", "1\n")]) {
            assert_report(&mut command, status, told);
        }
    }
}

/// The stand-in takes a step and fails, when it is given that fill. Only a build that hangs is short
/// of time. A folder in the way of `check_room` stands in for a full disk.
#[test]
fn a_later_build_that_cannot_be_made_gives_its_cause_and_no_verdict() {
    for (fill, step, cause) in [
        (64, ":", "failed to build it again"),
        (0, ":", "failed to build it again"),
        (64, "sleep 99", "once was stopped after "),
        (64, "mkdir ../room", "is full (set TMPDIR"),
    ] {
        let file = saved("made_once.c", read("submit/hdu1284.c"));
        if can_judge(&file) {
            let stub = format!(r#"grep -q -s -x {fill} fill || exec cc "$@"; {step}; exit 1"#);
            let path = path_with_stub(file.parent().unwrap(), "once", &stub);
            let mut command = judge_on("hdu1284", &file, &[("a", "1\n")]);
            if step.starts_with("sleep") {
                let limit = r#""$([ -f program ] && echo 1 || echo 99)""#;
                let copy = command.get_current_dir().unwrap();
                edit_judge(copy, "tool.sh", r#""$BUILD_SECONDS""#, limit);
            }
            command.envs([("PATH", &*path), ("CC", "once")]);
            assert_refused(&mut command, &[cause]);
        }
    }
}
