//! `run_tests.sh NAME FILE` on solutions in the shapes that people save them in.
#![cfg(unix)]

mod common;
#[path = "common/source.rs"]
mod source;

use common::{has_sh, in_project, path_with_stub, read, run, scratch, text};
use source::{assert_verdict, can_judge, judge};
use std::fs;
use std::path::PathBuf;

/// A file of tests/solutions, whose name gives its verdict.
fn check(file: &str, told: &[&str]) {
    let (name, verdict) = file.split_once('/').unwrap();
    let path = in_project(&format!("tests/solutions/{file}"));
    assert_verdict(name, &path, verdict.starts_with("wrong").into(), told);
}

fn solution(file: &str) -> String {
    read(&format!("tests/solutions/{file}"))
}

fn saved(file: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch(&format!("source {file}")).join(file);
    fs::write(&path, content).unwrap();
    path
}

fn wrong_at(n: u32, expected: u32, printed: &str) -> String {
    format!("input:    {n}\n      expected: {expected}\n      printed:  {printed}\n")
}

#[test]
fn programs_are_built_as_hdu_builds_them() {
    check("hdu1284/right_freopen.cpp", &[]);
    check("hdu1284/right_int64.c", &[]);
    let old_style = solution("hdu1284/right_int64.c")
        .replace("int main", "void main")
        .replace("return 0;", "fopen(\"log.txt\", \"w\");")
        .replace("scanf", "scanf_s");
    assert_verdict(
        "hdu1284",
        &saved("old.c", old_style),
        0,
        &["write int main"],
    );
}

#[test]
fn a_wrong_program_is_shown_its_difference() {
    let order = "the order of the queries";
    check("hdu1284/wrong_ascending.c", &[&wrong_at(7, 8, "19"), order]);
    let prompt = wrong_at(1, 1, "请输入金额：1");
    check("hdu1284/wrong_prompt.c", &[&prompt, "ASCII"]);
}

#[test]
fn only_the_returned_value_counts() {
    check("acwing80/right_debug_print.py", &[]);
    let prints = "class Solution:\n  def getMoneyAmount(self, n):\n    print(0)\n    return '0'";
    let told = wrong_at(1, 0, "'0'");
    assert_verdict("leetcode375", &saved("prints.py", prints), 1, &[&told]);
}

#[test]
fn what_the_judge_would_refuse_is_judged_and_noted() {
    check("acwing80/right_public_class.java", &["no package"]);
    check("leetcode375/right_own_struct.rs", &["declares Solution"]);
    check("lcr185/right_old_name.cpp", &["now calls it"]);
    let own_name = read("submit/hdu1284.java").replace(" class Main", "\tclass Coins");
    let two_classes = saved("coins.java", own_name + "class Another {}");
    assert_verdict("hdu1284", &two_classes, 0, &["to be Main"]);
    let python = "import sys\nfor n in sys.stdin: print(((int(n) + 3) ** 2 + 6) // 12)";
    assert_verdict("hdu1284", &saved("sys.py", python), 0, &["HDU itself"]);
}

#[test]
fn a_demo_or_a_header_of_ones_own_does_no_harm() {
    let rust = "#![allow(unused)]\n/* struct Solution;\nstruct Solution; */\n".to_string()
        + &read("submit/lcr185.rs")
        + "fn main() { panic!() } // no last newline";
    assert_verdict("lcr185", &saved("demo.rs", rust), 0, &["its own main"]);
    let python = solution("acwing80/right_debug_print.py").replace("__name__", "'__main__'");
    let told = ["after the class fails"];
    assert_verdict("acwing80", &saved("demo.py", python), 0, &told);
    let cpp = read("submit/acwing80.cpp") + "#include \"mine.h\"\nint main() { return 9; }";
    let cpp = saved("demo.cpp", cpp);
    fs::write(cpp.with_file_name("mine.h"), "class Another {};").unwrap();
    assert_verdict("acwing80", &cpp, 0, &["its own main", "your own headers"]);
}

#[test]
fn only_the_code_between_markers_is_judged() {
    check("leetcode375/right_markers.cpp", &["markers"]);
    let nested = format!(
        "package editor;\npublic class Dice {{\n//leetcode submit region begin(Prohibit)\n{}\
         //leetcode submit region end(Prohibit)\n}}",
        read("submit/acwing80.java").replace("java.util.", "")
    );
    assert_verdict("acwing80", &saved("Dice.java", nested), 0, &["markers"]);
    let python = solution("acwing80/right_debug_print.py");
    let python = format!("import mine\n# @acwing code start\n{python}# @acwing code end\n)");
    assert_verdict("acwing80", &saved("marked.py", python), 0, &["markers"]);
}

#[test]
fn a_file_may_have_any_name_and_be_saved_in_any_usual_way() {
    // In GBK, the last of these characters ends in a backslash.
    let gbk = |start: &str, file| {
        let comment = b" \xf7\xbb\xd7\xd3\xd5\\\r\n";
        [start.as_bytes(), comment, read(file).as_bytes()].concat()
    };
    let python = "tests/solutions/acwing80/right_debug_print.py";
    let windows = |file| format!("\u{feff}{}", read(file).replace('\n', "\r\n"));
    let utf16 = windows(python);
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes);
    for (name, file, content) in [
        (
            "acwing80",
            "-80. 骰子 'a'.java",
            gbk("//", "submit/acwing80.java"),
        ),
        ("acwing80", "math.py", gbk("# coding: gbk", python)),
        ("acwing80", "utf16.py", utf16.collect()),
        (
            "acwing80",
            "bom.java",
            windows("submit/acwing80.java").into(),
        ),
        ("lcr185", "1: $x*.rs", gbk("//", "submit/lcr185.rs")),
    ] {
        assert_verdict(name, &saved(file, content), 0, &[]);
    }
}

#[test]
fn python_gets_the_judges_imports_and_a_new_object_in_one_process() {
    let python = "calls = []
class Solution:
    used = False
    def numberOfDice(self, n: int) -> List[int]:
        assert not self.used and pow(2, 3, 5) == 3 and math.inf == inf > sys.maxsize
        assert [reduce, product, deque, heapq.heappush, bisect_left, functools.lru_cache]
        self.used = True
        calls.append(n)
        assert n != 2 or len(calls) > 1
        row = Counter([0])
        for _ in range(n):
            row = sum((Counter({t + f: c for t, c in row.items()}) for f in range(6)), Counter())
        return tuple(row[total] for total in sorted(row))";
    assert_verdict("acwing80", &saved("imports.py", python), 0, &[]);
}

#[test]
fn the_smallest_n_that_fails_is_named() {
    let told = wrong_at(4, 4, "5") + "      trace:    echo 4 | leetcode375 --trace\n";
    check("leetcode375/wrong_bisection.py", &[&told]);
    let thrown = "ArrayIndexOutOfBoundsException";
    let told = ["input:    37\n", thrown, "(wrong_small_table.java:6)"];
    check("leetcode375/wrong_small_table.java", &told);
    // A wrong answer comes before the crash at a larger n.
    let both = solution("leetcode375/wrong_bisection.py").replace("// 2", "// (2 * (n < 9))");
    let told = wrong_at(4, 4, "5");
    assert_verdict("leetcode375", &saved("both.py", both), 1, &[&told]);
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
fn probabilities_may_be_off_by_a_hundred_thousandth() {
    let told = ["input:    1\n", "[0.1666666667, ", "[0.167, "];
    check("lcr185/wrong_rounded.py", &told);
    for (returned, status, told) in [
        ("[round(p, 5) for p in row]", 0, ""),
        ("[p - 9.9e-6 for p in row]", 0, ""),
        ("[p + 1.01e-5 for p in row]", 1, "input:    1\n"),
        ("[nan for p in row]", 1, "[nan, "),
        ("row + [0.0]", 1, "input:    1\n"),
        ("row[:55]", 1, "input:    11\n"),
        ("row[:50] + [7.5] * (len(row) - 50)", 1, ", 7.5]"),
    ] {
        let python = solution("lcr185/wrong_rounded.py")
            .replace("[round(chance, 3) for chance in row]", returned);
        let told = if status == 0 { vec![] } else { vec![told] };
        assert_verdict("lcr185", &saved("near.py", python), status, &told);
    }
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

#[test]
fn a_missing_function_is_named() {
    for (file, source, function) in [
        ("no.java", "class Solution {}", "getMoneyAmount"),
        ("no.py", "class Solution: pass", "getMoneyAmount"),
        ("no.rs", "impl Solution {}", "get_money_amount"),
    ] {
        let told = ["it does not build", function];
        assert_verdict("leetcode375", &saved(file, source), 1, &told);
    }
}

#[test]
fn another_language_or_a_missing_compiler_points_to_the_command_form() {
    for (file, cause) in [
        ("a.go", "a.go is not a .cpp, .java, .py or .rs file"),
        ("function.c", "or a .c file for hdu1284"),
        ("stub.java", "needs javac"),
    ] {
        // As on macOS, a stub may stand where the compiler would.
        let file = saved(file, "");
        let path = path_with_stub(file.parent().unwrap(), "javac", "exit 1");
        if has_sh() {
            let mut command = judge("acwing80", &file);
            let output = run(command.env("PATH", path), "");
            let message = text(&output.stderr);
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            assert!(message.contains(cause) && message.contains("acwing80 -- COMMAND"));
        }
    }
}

#[test]
#[ignore = "takes a minute; CI runs it"]
fn a_slow_solution_gets_its_time() {
    check("leetcode375/right_textbook.py", &[]);
    check(
        "hdu1284/right_per_query.java",
        &["no package", "to be Main"],
    );
}

#[test]
#[ignore = "takes a minute; CI runs it"]
fn a_hopeless_solution_is_told_why() {
    let told = ["stopped after 10 s", "input:    200\n"];
    check("leetcode375/wrong_exponential.cpp", &told);
    check("hdu1284/wrong_no_eof.c", &["went on printing", "EOF"]);
    let warm_up = "#include <time.h>\n".to_string()
        + &solution("hdu1284/right_int64.c")
            .replace("n;", "n; while (clock() < 1.2 * CLOCKS_PER_SEC);");
    assert_verdict("hdu1284", &saved("slow.c", warm_up), 0, &["HDU allows 1 s"]);
}
