//! The same file gets the same verdict and the same explanation on any usual set-up.

use crate::common::{answers, available, has_sh, path_with_stub, read, scratch};
use crate::source::{assert_refused, assert_report, assert_verdict, can_judge, judge, judge_on};
use crate::source::{kept, saved, solution, status_of};
use std::process::Command;

const CLANG: [(&str, &str); 2] = [("CC", "clang-19"), ("CXX", "clang++-19 -stdlib=libc++")];
const CHINESE: [(&str, &str); 2] = [("LC_ALL", "zh_CN.UTF-8"), ("LANGUAGE", "zh_CN")];

const THIS_AUTO: &str = "auto one = [](this auto&&) { return 1; };";

/// A recursion that remembers its answers, in a table whose size is a variable.
const CAPTURED_TABLE: &str = "class Solution { public: int getMoneyAmount(int n) {
    int known[n + 2][n + 2];
    memset(known, 0, sizeof known);
    function<int(int, int)> cost = [&](int lo, int hi) {
        if (lo >= hi) return 0;
        if (known[lo][hi]) return known[lo][hi];
        int least = INT_MAX;
        for (int k = lo; k <= hi; k++) least = min(least, k + max(cost(lo, k - 1), cost(k + 1, hi)));
        return known[lo][hi] = least;
    };
    return cost(1, n);
} };";

/// Judges that file of tests/solutions with those settings.
fn check(settings: &[(&str, &str)], file: &str, told: &[&str]) {
    let (name, base) = file.split_once('/').unwrap();
    if can_judge(&kept(file)) {
        let mut command = judge(name, &kept(file));
        command.envs(settings.iter().copied());
        assert_report(&mut command, status_of(base), told);
    }
}

#[test]
fn clang_with_its_own_library() {
    if !available(
        "clang++-19",
        &[
            "-stdlib=libc++",
            "-include",
            "vector",
            "-fsyntax-only",
            "-xc++",
            "/dev/null",
        ],
    ) {
        return;
    }
    check(&CLANG, "hdu1284/right_old_style.c", &[]);
    check(&CLANG, "hdu1284/right_void_main.c", &["write int main"]);
    check(&CLANG, "leetcode375/right_infinity.c", &[]);
    check(&CLANG, "acwing80/right_no_size.c", &[]);
    check(&CLANG, "lcr185/right_function.c", &[]);
    let told = ["not compile it: unready_helper_below.c:7: "];
    check(&CLANG, "leetcode375/unready_helper_below.c", &told);
    let told = ["not compile it: unready_register.cpp:5: "];
    check(&CLANG, "leetcode375/unready_register.cpp", &told);
    let file = saved("captured.cpp", CAPTURED_TABLE);
    let mut command = judge_on("leetcode375", &file, &[("a", "1\n10\n200\n")]);
    assert_report(command.envs(CLANG), 0, &[]);
    let loses_const = "char *text(const char *start) { return start; }";
    let file = saved("const.c", solution("lcr185/right_function.c") + loses_const);
    assert_report(judge("lcr185", &file).envs(CLANG), 0, &[]);
    let file = saved(
        "narrows.cpp",
        read("submit/lcr185.cpp") + "int most[] = {1e9};",
    );
    assert_report(judge("lcr185", &file).envs(CLANG), 3, &["be narrowed"]);
    let told = ["warning:  wrong_no_ampersand.c:4: format"];
    check(&CLANG, "hdu1284/wrong_no_ampersand.c", &told);
    let told = ["error:    wrong_index_minus_one.cpp:10: "];
    check(&CLANG, "leetcode375/wrong_index_minus_one.cpp", &told);
    let uses = "mt19937 random_bits; double most = DBL_MAX; complex<double> z; optional<int> none;";
    let file = saved(
        "library.cpp",
        read("submit/leetcode375.cpp") + uses + THIS_AUTO,
    );
    assert_report(judge("leetcode375", &file).envs(CLANG), 0, &[]);
}

#[test]
fn compilers_speak_english_and_the_solution_keeps_the_users_locale() {
    let speaks_chinese = "LC_ALL=zh_CN.UTF-8 LANGUAGE=zh_CN cc 2>&1 | grep -q 错误";
    if !available("sh", &["-c", speaks_chinese]) {
        return;
    }
    let told = ["warning:  wrong_no_ampersand.c:4: format"];
    check(&CHINESE, "hdu1284/wrong_no_ampersand.c", &told);
    let told = ["unready_missing_return.cpp:13: control reaches end"];
    check(&CHINESE, "leetcode375/unready_missing_return.cpp", &told);
    let asks = "import os\nassert os.environ['LC_ALL'] == 'zh_CN.UTF-8'\n".to_string();
    let file = saved("locale.py", asks + &solution("lcr185/right_deepcopy.py"));
    assert_report(judge("lcr185", &file).envs(CHINESE), 0, &[]);
}

#[test]
fn java_takes_any_name_in_any_locale_and_its_greeting_is_left_out() {
    let settings = [("LC_ALL", "C"), ("JAVA_TOOL_OPTIONS", "-Duser.language=zh")];
    check(&settings, "hdu1284/right_chinese_name.java", &["ASCII"]);
    let told = ["it does not build\n      AcWing's call: error: incompatible types"];
    check(&settings, "acwing80/wrong_return_type.java", &told);
    let crashes = solution("acwing80/unready_chinese_class.java")
        .replace("_80骰子", "Dice$é")
        .replace("{1}", "{1 / (n - 1)}");
    let file = saved("greeted.java", crashes);
    if can_judge(&file) {
        let told = ["exit status 1\n      Exception", "not in Dice$é"];
        assert_report(judge("acwing80", &file).envs(settings), 1, &told);
    }
}

#[test]
fn a_tool_may_be_named_by_a_relative_path_with_blanks_or_have_flags() {
    let file = saved("named.py", solution("lcr185/right_deepcopy.py"));
    if can_judge(&file) {
        let folder = file.parent().unwrap();
        let real = answers(
            Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
            "",
        );
        let real = format!("exec '{}' \"$@\"", real.trim());
        path_with_stub(folder, "my 'python'", &real);
        path_with_stub(folder, "py", &format!("[ $1 = -3 ] && shift && {real}"));
        let path = path_with_stub(folder, "python3", "exit 1");
        for python in ["./my 'python'", "py -3"] {
            let settings = [("PATH", &*path), ("PYTHON", python)];
            assert_report(judge("lcr185", &file).envs(settings), 0, &[]);
        }
    }
}

#[test]
fn a_tool_that_is_missing_or_is_python_2_is_named_with_its_variable() {
    for (file, variable, tool, cause) in [
        ("missing.c", "CC", "no-such-tool", "needs no-such-tool"),
        ("missing.cpp", "CXX", "no-such-tool", "needs no-such-tool"),
        ("missing.py", "PYTHON", "no-such-tool", "needs no-such-tool"),
        ("missing.py", "PYTHON", "./old", "./old is Python 2"),
    ] {
        let file = saved(file, "");
        path_with_stub(file.parent().unwrap(), "old", "echo Python 2.7.18 >&2");
        if has_sh() {
            let told = [cause, &format!("set {variable} ")];
            assert_refused(judge("lcr185", &file).env(variable, tool), &told);
        }
    }
}

#[test]
fn a_failure_of_our_own_tools_is_named_and_is_no_verdict() {
    let file = saved("Old.java", read("submit/hdu1284.java"));
    if can_judge(&file) {
        let folder = file.parent().unwrap();
        let old = "echo 'UnsupportedClassVersionError: judge_harness/Packer' >&2; exit 1";
        path_with_stub(folder, "java", old);
        let path = path_with_stub(folder, "cargo", "exec no-such-cargo");
        let told = ["UnsupportedClassVersionError", "needs javac, but"];
        assert_refused(judge("hdu1284", &file).env("PATH", &path), &told);
        let mut binary = Command::new("sh");
        binary.args(["run_tests.sh", "hdu1284"]).env("PATH", &path);
        assert_refused(&mut binary, &["no-such-cargo", "our tools failed"]);
        // A limit on the size of a file stands in for a full disk.
        let full = "ulimit -f 1; exec sh run_tests.sh hdu1284 submit/hdu1284.c";
        assert_refused(
            Command::new("sh").args(["-c", full]),
            &["is full (set TMPDIR"],
        );
    }
}

/// The stand-in refuses that syntax, whatever the age of the real compiler.
#[test]
fn a_compiler_that_is_too_old_for_this_auto_is_named() {
    let file = saved("this.cpp", read("submit/leetcode375.cpp") + THIS_AUTO);
    if can_judge(&file) {
        let old = "case $* in *-E*) exec c++ \"$@\" ;; *this.cpp* | *Judge*) exit 1 ;; esac";
        path_with_stub(file.parent().unwrap(), "old", old);
        let told = ["too old for \"this auto\"", "set CXX "];
        assert_refused(judge("leetcode375", &file).env("CXX", "./old"), &told);
    }
}

/// GCC has this limit, which Clang lacks.
#[test]
fn a_compiler_that_owns_to_a_limit_is_named() {
    let file = saved("captures.cpp", CAPTURED_TABLE);
    if can_judge(&file) && available("g++", &["-dumpfullversion"]) {
        let told = ["g++ cannot build this", "set CXX ", "sorry, unimplemented"];
        assert_refused(judge("leetcode375", &file).env("CXX", "g++"), &told);
    }
    let quotes = read("submit/leetcode375.cpp") + "int x = \"a: sorry, unimplemented: b\";";
    let told = ["it does not build"];
    assert_verdict("leetcode375", &saved("quotes.cpp", quotes), 1, &told);
}

/// The stand-in breaks down on the user's code alone, in the words of GCC.
#[test]
fn an_internal_compiler_error_is_no_verdict() {
    for (file, variable, tool) in [("crashes.c", "CC", "cc"), ("crashes.cpp", "CXX", "c++")] {
        let file = saved(file, read("submit/hdu1284.c") + "int too_hard;");
        if can_judge(&file) {
            let error = "internal compiler error: Segmentation fault";
            let fragile = format!(
                "grep -qs too_hard Submitted.* || exec {tool} \"$@\"
                case $* in *Submitted*) echo 'Submitted.c:9:1: {error}' >&2; exit 4 ;; esac
                exec {tool} \"$@\""
            );
            path_with_stub(file.parent().unwrap(), "fragile", &fragile);
            let told = ["cannot build this", &format!("set {variable} "), error];
            assert_refused(judge("hdu1284", &file).env(variable, "./fragile"), &told);
        }
    }
}

#[test]
fn a_users_choice_of_warnings_or_colour_changes_no_verdict() {
    let unused = "lcr185/right_unused_variable.c";
    let vla = "leetcode375/unready_sized_by_n.cpp";
    let vla_told = ["unready_sized_by_n.cpp:4: an array whose size"];
    let no_return = ["not compile it: unready_no_return.c:4: "];
    check(&[("CC", "cc -Wall -Werror")], unused, &[]);
    check(&[("CC", "cc -Werror=unused -pedantic-errors")], unused, &[]);
    check(
        &[("CC", "cc -w")],
        "leetcode375/unready_no_return.c",
        &no_return,
    );
    check(&[("CXX", "c++ -fdiagnostics-color=always")], vla, &vla_told);

    let folder = scratch("wrapper");
    let wrapper = "exec $COMPILER -Wall -Werror -fdiagnostics-color=always \"$@\"";
    let path = path_with_stub(&folder, "wrapper", wrapper);
    let wrapped = |variable, tool| [("PATH", &*path), (variable, "wrapper"), ("COMPILER", tool)];
    check(&wrapped("CC", "cc"), unused, &[]);
    check(&wrapped("CXX", "c++"), vla, &vla_told);
}

#[test]
fn our_collector_gives_way_to_the_users_options() {
    let file = saved("Options.java", read("submit/hdu1284.java"));
    for (variable, options) in [
        ("_JAVA_OPTIONS", "-XX:+UseG1GC"),
        ("_JAVA_OPTIONS", "-XX:+UseParallelGC"),
        ("JDK_JAVA_OPTIONS", "-XX:+UseShenandoahGC"),
        ("JAVA_TOOL_OPTIONS", "-XX:+UseStringDeduplication"),
        ("JAVA_TOOL_OPTIONS", "-Xms512m -Xmx512m -Xmn512m"),
    ] {
        let flags = Vec::from_iter(options.split(' ').chain(["-version"]));
        if can_judge(&file) && available("java", &flags) {
            let mut command = judge_on("hdu1284", &file, &[("a", "2934\n")]);
            assert_report(command.env(variable, options), 0, &[]);
        }
    }
}

/// A function's answers do not go to stdout, so that does it no harm.
#[test]
fn what_java_itself_prints_is_not_called_a_wrong_answer() {
    let logs = [("_JAVA_OPTIONS", "-XX:+PrintCommandLineFlags")];
    let file = saved("Logs.java", read("submit/hdu1284.java"));
    if can_judge(&file) {
        let told = ["Java itself prints to stdout", "_JAVA_OPTIONS"];
        assert_refused(judge("hdu1284", &file).envs(logs), &told);
    }
    check(&logs, "acwing80/right_split_public.java", &[]);
}

#[test]
fn a_compiler_that_refuses_no_pie_keeps_its_sanitizers() {
    let short = solution("lcr185/right_function.c").replace("calloc(5 * num + 1", "calloc(5 * num");
    let file = saved("pie.c", short);
    if can_judge(&file) {
        let stub = "case $* in *-no-pie*) exit 1 ;; esac; exec cc \"$@\"";
        path_with_stub(file.parent().unwrap(), "picky", stub);
        let told = ["pie.c:7: heap-buffer-overflow"];
        assert_report(judge("lcr185", &file).env("CC", "./picky"), 1, &told);
    }
}
