//! A failure's report leads to its cause. solutions.rs has the commonest kinds.

use crate::common::{lines, path_with_stub, read, run, text};
use crate::source::{assert_report, assert_verdict, assert_verdict_of, can_judge, judge, judge_on};
use crate::source::{before_each_answer, coins, judged};
use crate::source::{kept, real, saved, set_constant, solution, with_step, wrong_at};

#[test]
fn a_wrong_answer_comes_before_the_crash_at_a_larger_n() {
    let both = solution("leetcode375/wrong_bisection.py").replace("// 2", "// (2 * (n < 9))");
    let told = ["whole.in: wrong answer", &wrong_at(4, 4, "5")];
    assert_verdict("leetcode375", &saved("both.py", both), 1, &told);
}

#[test]
fn a_crash_names_the_smallest_n_even_if_larger_ones_pass() {
    let c = before_each_answer(r#"fprintf(stderr, "at %d\n", n); if (n % 7777 == 0) abort();"#);
    let told = [
        "exit status 134\n      at 7777\n",
        "input:    7777\n",
        "sparse.c:6: abort",
    ];
    assert_verdict("hdu1284", &saved("sparse.c", c), 1, &told);
}

#[test]
fn a_crash_is_narrowed_even_if_the_sweep_is_too_slow_to_reach_it() {
    let c = before_each_answer("while (++count > 500) count = 500; if (n >= 9000) abort();");
    let file = saved("unreached.c", c);
    if can_judge(&file) {
        let told = ["input:    9000\n"];
        assert_report(judge("hdu1284", &file).env("TIME_LIMIT", "2"), 1, &told);
    }
}

#[test]
fn a_long_run_of_queries_is_named() {
    let c = before_each_answer("if (++count == 20) n++;");
    let told = [
        "input:    (the first 20 numbers of tests/data/hdu1284/whole.in)\n",
        "query:    20\n      expected: 44\n",
        "state",
    ];
    assert_verdict("hdu1284", &saved("tires.c", c), 1, &told);
}

#[test]
fn an_earlier_query_is_found_however_far_back_it_is() {
    let c = before_each_answer("count |= n == 777; if (count && n == 5000) n = 1;");
    let told = [
        "input:    777 5000\n",
        "5000 is right alone, but fails after 777\n",
    ];
    assert_verdict("hdu1284", &saved("spoilt.c", c), 1, &told);
}

#[test]
fn a_fault_in_the_layout_is_not_blamed_on_state() {
    for line_end in ["", r"\n\n"] {
        let c = before_each_answer("").replace(r"\n", line_end);
        let told = ["input:    1 2\n", "print exactly one line for each query"];
        assert_verdict("hdu1284", &saved("layout.c", c), 1, &told);
    }
    let c = coins(r#"while (!feof(stdin)) scanf("%d", &n), printf("%d\n", WAYS);"#);
    let told = ["input:    1\n", "more lines than there are queries"];
    assert_verdict("hdu1284", &saved("layout.c", c), 1, &told);
}

#[test]
fn a_failure_that_does_not_repeat_is_said_to() {
    let c = before_each_answer(r#"if (n == 9 && !fopen("seen", "r")) n = !fopen("seen", "w");"#);
    assert_verdict("hdu1284", &saved("once.c", c), 1, &["did not repeat"]);
}

/// The file leaves its table only once, so no rerun can show where.
#[test]
fn an_error_that_does_not_repeat_is_shown_all_the_same() {
    let step = r#"if (n == 2 && !fopen("seen", "r")) return cost[202 + !fopen("seen", "w")][0];"#;
    let c = with_step(
        &solution("leetcode375/right_function.c"),
        "[202][202];",
        step,
    );
    let told = ["stray.c:2: index 202 out of bounds", "did not repeat"];
    if let Some(mut command) = judged("leetcode375", "stray.c", &c, &[("whole", "1\n2\n")]) {
        assert_report(&mut command, 1, &told);
    }
}

/// Chance is played by a file that counts the runs in which 3 is asked. The first is the sweep,
/// and the second has 3 alone. The later ones look for the queries that spoil it.
#[test]
fn chance_is_not_blamed_on_other_queries() {
    for failing_runs in [
        "run != 2",
        "run != 2 && run != 4",
        "run != 2 && count > 1 && run < 7",
    ] {
        let step = format!(
            r#"count++;
            if (n == 3) {{
                FILE *runs = fopen("runs", "a");
                fputc('x', runs);
                long run = ftell(runs);
                n += {failing_runs};
            }}"#
        );
        let file = saved("chance.c", before_each_answer(&step));
        if can_judge(&file) {
            let mut command = judge_on("hdu1284", &file, &[("whole", "1\n2\n3\n")]);
            let report = assert_report(&mut command, 1, &["the failure did not repeat"]);
            assert!(!report.contains("right alone"), "{report}");
        }
    }
}

/// Our second build renames that main, which the test of our tools must not do.
#[test]
fn a_typo_beside_a_main_is_no_fault_of_the_tools() {
    let cpp = read("submit/acwing80.cpp") + "int main() { return typo; }";
    let told = ["it does not build", "typo", "its own main"];
    assert_verdict("acwing80", &saved("typo.cpp", cpp), 1, &told);
}

#[test]
fn a_demo_that_runs_past_the_limit_is_named_and_no_query_is_blamed() {
    for demo in [
        "while True: pass",
        "while True: print('x' * 9999)",
        "import time; time.sleep(30)",
        "import threading; threading.Thread(target=threading.Event().wait).start()",
    ] {
        let file = saved("never.py", solution("lcr185/right_deepcopy.py") + demo);
        let mut command = judge("lcr185", &file);
        let told = ["never.py: stopped after 1 s", "the code outside the class"];
        let report = assert_verdict_of(command.env("TIME_LIMIT", "1"), &file, 1, &told);
        assert!(!report.contains("input:"), "{report}");
    }
}

#[test]
fn a_program_that_hangs_is_told_its_n_or_that_it_fails_the_least() {
    let c = before_each_answer("if (n == 20000) for (;;);");
    let told = [
        "whole.in: stopped after",
        "input:    20000\n",
        "HDU allows 1 s",
    ];
    let file = saved("hangs.c", c);
    if can_judge(&file) {
        let mut command = judge_on("hdu1284", &file, &[("whole", &lines(1..=32767))]);
        set_constant(command.get_current_dir().unwrap(), "CASE_SECONDS", 2);
        assert_report(&mut command, 1, &told);
    }
    let file = saved("loops.c", coins("for (;;);"));
    if can_judge(&file) {
        let told = ["input:    1\n", "cpu time: "];
        let mut command = judge_on("hdu1284", &file, &[("whole", "1\n2\n")]);
        let report = assert_report(command.env("TIME_LIMIT", "1"), 1, &told);
        let is_idle = report.contains("the machine was busy");
        assert!(is_idle || report.contains("as an endless loop would"));
    }
}

#[test]
fn a_program_that_waits_is_not_told_that_it_loops() {
    let c = "#include <unistd.h>\n".to_string() + &coins("sleep(99);");
    let file = saved("waits.c", c);
    if can_judge(&file) {
        let mut command = judge_on("hdu1284", &file, &[("whole", "1\n")]);
        let told = ["cpu time: 0.", "it was waiting, or the machine was busy"];
        let report = assert_report(command.env("TIME_LIMIT", "2"), 1, &told);
        assert!(!report.contains("hint:"), "{report}");
    }
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let file = saved("short.c", before_each_answer("if (n > 2) abort();"));
    if can_judge(&file) {
        let mut command = judge_on("hdu1284", &file, &[("a", "1\n9\n5\n")]);
        set_constant(command.get_current_dir().unwrap(), "SEARCH_SECONDS", 0);
        assert_report(&mut command, 1, &["so a smaller input may fail too"]);
    }
}

#[test]
fn chance_is_not_blamed_if_the_same_bytes_fail_again() {
    let file = kept("hdu1284/right_needs_last_newline.c");
    if can_judge(&file) {
        let cases = [("mine", "5\n6"), ("whole", &lines(1..=6))];
        let told = ["input:    (the file tests/data/hdu1284/mine.in)\n      query:    6\n"];
        let report = assert_report(&mut judge_on("hdu1284", &file, &cases), 1, &told);
        for guess in ["random", "together"] {
            assert!(!report.contains(guess), "{report}");
        }
    }
}

/// A stand-in for awk watches the programs that read stderr, and leaves a file for a long line.
#[test]
fn no_tool_is_given_an_endless_line() {
    let floods =
        r#"static char text[99999]; memset(text, 'x', 99998); for (;;) fputs(text, stderr);"#;
    let file = saved(
        "floods.c",
        "#include <string.h>\n".to_string() + &coins(floods),
    );
    if can_judge(&file) {
        let folder = file.parent().unwrap();
        let watch = format!(
            r#"case $* in *JudgeHarness* | *AddressSanitizer* | *size_of_first*)
                : >"$0.watched"; cut -b 1-9999 | tee "$0.$$" | {0} "$@"
                ! cut -b 9999 "$0.$$" | grep -q . || : >"$0.flooded" ;;
            *) exec {0} "$@" ;;
            esac"#,
            real("awk")
        );
        let mut command = judge_on("hdu1284", &file, &[("whole", "1\n")]);
        command.env("PATH", path_with_stub(folder, "awk", &watch));
        let told = ["it went on printing to stderr\n", "input:    1\n"];
        assert_report(command.env("TIME_LIMIT", "99"), 1, &told);
        assert!(folder.join("awk.watched").exists() && !folder.join("awk.flooded").exists());
    }
}

#[test]
fn a_function_that_runs_out_of_time_is_told_its_n() {
    let hangs = read("submit/lcr185.rs").replace("let all", "while num == 5 {} let all");
    let file = saved("hangs.rs", hangs);
    if can_judge(&file) {
        let output = run(judge("lcr185", &file).env("TIME_LIMIT", "2"), "");
        let told = "2 s (TIME_LIMIT sets the seconds)\n      line:     5\n      input:    5\n";
        assert!(text(&output.stdout).contains(told), "{output:?}");
    }
}

#[test]
fn only_the_prints_for_the_query_at_fault_are_shown() {
    let python = "class Solution:
    calls = []
    def getMoneyAmount(self, n):
        print('out', n)
        print('err', n, file=sys.stderr)
        self.calls.append(n)
        return n - 1 + len(self.calls) - 1";
    let told = [
        "input:    1 2\n",
        "stdout:   out 2\n      stderr:   err 2\n      alone:",
    ];
    assert_verdict("leetcode375", &saved("state.py", python), 1, &told);
}

#[test]
fn a_demos_prints_are_not_shown_as_those_of_the_query() {
    let python = "class Solution:
    def getMoneyAmount(self, n):
        print('out', n)
        print('err', n, file=sys.stderr)
print('demo')
print('demo', file=sys.stderr)
input()";
    let told = ["stdout:   out 1\n      stderr:   err 1\n", "reads stdin"];
    let report = assert_verdict("leetcode375", &saved("chatty.py", python), 1, &told);
    assert!(!report.contains("demo"), "{report}");
}

#[test]
fn what_a_function_printed_survives_its_crash() {
    let cpp = r#"class Solution { public: vector<int> numberOfDice(int n) {
        for (int i = 1; i < 99; i++) cout << "step " << i << '\n';
        return {*(volatile int*)0}; } };"#;
    let told = [
        "stdout:   step 1\n",
        "step 3\n                ...\n",
        "error:    prints.cpp:3: ",
    ];
    assert_verdict("acwing80", &saved("prints.cpp", cpp), 1, &told);
}

#[test]
fn a_warning_is_shown_only_if_it_can_explain_the_failure() {
    let ways = "int n; int ways(int n) { int unused; if (n < 3) return n; }";
    let c = before_each_answer("n = ways(n) % 3;").replace("int n, count;", ways);
    let told = ["warning:  no_return.c:4: ", "[-Wreturn-type]"];
    let report = assert_verdict("hdu1284", &saved("no_return.c", c), 1, &told);
    assert!(!report.contains("unused"));
}

#[test]
fn a_compile_error_has_the_users_file_name_and_line() {
    for (name, file, source, place) in [
        ("hdu1284", "a&b|.c", "\n\nint x = y;", "a&b|.c:3:"),
        ("hdu1284", "a b.py", "\n\nx = = 1", "\"a b.py\", line 3"),
        ("acwing80", "a.cpp", "\nint numberOfDice\n= y;", "a.cpp:3:"),
        ("acwing80", "a.java", "\n\nnumberOfDice", "a.java:3:"),
        ("acwing80", "a.py", "\n\nnumberOfDice", "\"a.py\", line 3"),
        (
            "lcr185",
            "a.rs",
            "\n\nfn statistics_probability() { y }",
            "a.rs:3:",
        ),
    ] {
        let mut told = vec!["it does not build", place];
        told.extend((file == "a b.py").then_some("HDU itself"));
        assert_verdict(name, &saved(file, source), 1, &told);
    }
}

/// These errors lie next to what we add to the file, which must not show.
#[test]
fn a_compile_error_shows_only_the_users_code() {
    let undefined =
        "struct Solution { static int x; vector<int> numberOfDice(int) { return {x}; } };";
    for (file, source, told) in [
        (
            "b.rs",
            "impl Solution {\nfn f() { Self::g() }\n}",
            "b.rs:2:",
        ),
        ("b.rs", "impl Solution {\n", "b.rs:1:"),
        (
            "b.java",
            "class Solution { int x = y; }",
            "\n      class Solution {",
        ),
        ("b.cpp", undefined, "Solution::x"),
    ] {
        let mut told = vec!["it does not build", told];
        told.extend((file == "b.rs").then_some("Rust is not known to be offered"));
        assert_verdict("acwing80", &saved(file, source), 1, &told);
    }
}

#[test]
fn a_missing_function_or_a_wrong_signature_is_shown_the_right_one() {
    let java = "public double[] statisticsProbability(int num)";
    let python = "def statisticsProbability(self, num: int) -> List[float]";
    let rust = "pub fn statistics_probability(num: i32) -> Vec<f64>";
    for (file, source, wanted) in [
        ("no.java", "class Solution {}", java),
        ("no.py", "class Solution: pass", python),
        ("no.rs", "impl Solution {}", rust),
    ] {
        let told = ["it does not build", wanted];
        assert_verdict("lcr185", &saved(file, source), 1, &told);
    }
    for (file, source, told) in [
        (
            "no.cpp",
            "class Solution { vector<double> statisticsProbability(int n) { return {}; } };",
            ["is private", "public: vector<double>"],
        ),
        (
            "no.java",
            "class Solution { int statisticsProbability(int n) { return 1; } }",
            ["int cannot be converted to double[]", java],
        ),
        (
            "no.py",
            "class Solution:\n def statisticsProbability(n): pass",
            ["takes 1 positional argument", python],
        ),
        (
            "no.rs",
            "impl Solution { fn statistics_probability(&self, n: i32) {} }",
            ["takes 2 arguments", rust],
        ),
    ] {
        assert_verdict("lcr185", &saved(file, source), 1, &told);
    }
}

#[test]
fn a_function_outside_solution_is_told_so() {
    for (file, source, holder) in [
        ("out.py", "def getMoneyAmount(n): pass", "class"),
        (
            "out.java",
            "int getMoneyAmount(int n) { return 0; }",
            "class",
        ),
        ("out.rs", "fn get_money_amount(n: i32) -> i32 { n }", "impl"),
    ] {
        let told = format!(" is not inside {holder} Solution");
        assert_verdict("leetcode375", &saved(file, source), 1, &[&told]);
    }
    let misspelt = "class Solution:\n def get(self, n): pass\nSolution().getMoneyAmount";
    let misspelt = saved("out.py", misspelt.to_string() + "(1)");
    let told = ["wanted:"];
    assert!(!assert_verdict("leetcode375", &misspelt, 1, &told).contains("inside"));
}
