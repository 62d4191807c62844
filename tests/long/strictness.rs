//! The first try is as strict as the site. solutions.rs has the commonest files that it refuses.

use crate::common::read;
use crate::source::{assert_verdict, assert_verdict_of, edit_judge, judge_on, saved, solution};

/// Each is added as one line. GCC 14 refuses them all, the first if a missing return is an error.
const OLD_C: [&str; 6] = [
    "int sign(int x) { if (x) return 1; }",
    "int nothing(void) { return; }",
    "int one(void) { return later(); } int later(void) { return 1; }",
    "static count;",
    "int zero = NULL;",
    "long wide; int *narrow = &wide;",
];

/// The file is not ready for LeetCode because of its `last` line.
fn assert_refused_at(file: &str, source: String, last: &str) {
    let line = source.lines().count() + 1;
    let told = format!("LeetCode would not compile it: {file}:{line}: ");
    assert_verdict("lcr185", &saved(file, source + last), 3, &[&told]);
}

#[test]
fn leetcode_refuses_what_gcc_14_does() {
    for line in OLD_C {
        assert_refused_at("gcc14.c", solution("lcr185/right_function.c"), line);
    }
    let other_size =
        solution("lcr185/right_function.c").replace("int* returnSize", "float* returnSize");
    let told = ["would not compile it: in its call, passing argument 2"];
    let ignored = other_size.replace("*returnSize =", "*(int*)returnSize =");
    assert_verdict("lcr185", &saved("gcc14.c", ignored), 3, &told);
}

#[test]
fn hdu_and_acwing_stay_lenient() {
    let c = OLD_C.join("\n");
    let cpp = "int sign(register int x) { if (x) return 1; }
        void f(long n) { int a[] = {n}, b[n] = {0}; }";
    for (name, file, source) in [
        ("hdu1284", "lenient.c", read("submit/hdu1284.c") + &c),
        ("hdu1284", "lenient.cpp", read("submit/hdu1284.c") + cpp),
        (
            "acwing80",
            "lenient.c",
            solution("acwing80/right_no_size.c") + &c,
        ),
        ("acwing80", "lenient.cpp", read("submit/acwing80.cpp") + cpp),
    ] {
        assert_verdict(name, &saved(file, source), 0, &[]);
    }
}

/// Clang 19 refuses each of these.
#[test]
fn leetcode_refuses_a_narrowing_and_an_initialiser_on_an_array_of_variable_size() {
    for line in [
        "void f(long n) { vector<int> row{n, n}; }",
        "void f(int n) {\t/* 两个表 */ int plain[n], cost[n][2]{}; }",
        "void f(int *n) { int cost[2][n[0]] // zeroed\n = {}; }",
    ] {
        assert_refused_at("clang.cpp", read("submit/lcr185.cpp"), line);
    }
}

/// Clang 19 takes all of this.
#[test]
fn other_arrays_are_taken() {
    let arrays = "void f(int n) {
        const int most = 202;
        int plain[n][n], fixed[most] = {0}, (*rows)[n] = nullptr; plain[0][0] = 1;
        int bare[n] /* = {0} */; int *heap = new int[n]{};
    }";
    let file = saved("arrays.cpp", read("submit/lcr185.cpp") + arrays);
    assert_verdict("lcr185", &file, 0, &[]);
}

/// We do not know AcWing's driver.
#[test]
fn only_leetcode_refuses_a_function_that_declares_a_checked_exception() {
    let refused = ["unreported exception IOException; must be caught or declared to be thrown"];
    for (name, exception, status, told) in [
        ("lcr185", "java.io.IOException", 3, &refused[..]),
        ("lcr185", "IllegalStateException, Error", 0, &[]),
        ("acwing80", "java.io.IOException", 0, &[]),
    ] {
        let java = read(&format!("submit/{name}.java"));
        let declares = java.replacen(") {", &format!(") throws {exception} {{"), 1);
        assert_verdict(name, &saved("throws.java", declares), status, told);
    }
}

/// Each site gets a row that it lacks today. That must refuse what it names, and nothing else.
#[test]
fn a_row_of_errors_is_all_that_a_site_needs_and_leaves_its_allowances_alone() {
    let rows = "c_errors return-type return-type\ncpp_errors return-type return-type\n";
    let int64 = solution("hdu1284/right_int64.c");
    let narrows = "int most[] = {1e9};\n";
    let define_int = read("submit/acwing80.cpp") + "#define int long long\n";
    for (name, file, source) in [
        ("hdu1284", "row.c", int64.clone() + "static count;\n"),
        ("hdu1284", "row.cpp", int64 + narrows),
        ("acwing80", "row.c", solution("acwing80/right_no_size.c")),
        ("acwing80", "row.cpp", define_int),
    ] {
        let line = source.lines().count() + 1;
        let refusal = format!("{file}:{line}: ");
        for (last, status, told) in [("", 0, &[][..]), (OLD_C[0], 3, &[&*refusal])] {
            let file = saved(file, source.clone() + last);
            let mut command = judge_on(name, &file, &[("a", "2\n")]);
            let copy = command.get_current_dir().unwrap();
            edit_judge(
                copy,
                "problems.sh",
                "\nc_allows ",
                &format!("\n{rows}c_allows "),
            );
            assert_verdict_of(&mut command, &file, status, told);
        }
    }
}
