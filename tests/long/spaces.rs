//! Code that was copied from a web page gets no false hint. In C and C++, it gets the same verdict
//! with GCC and with Clang.

use crate::common::{available, read};
use crate::source::{
    assert_verdict, assert_verdict_of, before_each_answer, judge_on, saved, solution,
};

const NOTE: &str = "no-break spaces (U+00A0), full-width spaces (U+3000)";

fn check(name: &str, file: &str, source: &str, status: i32, told: &[&str]) {
    let file = saved(file, source);
    for (c, cpp) in [("cc", "c++"), ("clang-19", "clang++-19")] {
        if available(c, &["--version"]) {
            let mut command = judge_on(name, &file, &[("a", "2\n")]);
            command.env("CC", c).env("CXX", cpp);
            let report = assert_verdict_of(&mut command, &file, status, told);
            assert!(!report.contains("??"), "{report}");
        }
    }
}

/// Every space is replaced, in directives too. Some files need an allowance as well.
#[test]
fn only_leetcodes_cpp_may_have_odd_spaces() {
    for (name, file, plain, space, status) in [
        (
            "hdu1284",
            "page.c",
            solution("hdu1284/right_int64.c"),
            "\u{3000}",
            3,
        ),
        (
            "hdu1284",
            "page.cpp",
            solution("hdu1284/right_using_int64.cpp"),
            "\u{a0}",
            3,
        ),
        (
            "acwing80",
            "page.c",
            solution("acwing80/right_no_size.c"),
            "\u{a0}",
            3,
        ),
        (
            "acwing80",
            "page.cpp",
            read("submit/acwing80.cpp"),
            "\u{3000}",
            3,
        ),
        (
            "lcr185",
            "page.c",
            solution("lcr185/right_function.c"),
            "\u{2003}",
            3,
        ),
        (
            "lcr185",
            "page.cpp",
            read("submit/lcr185.cpp"),
            "\u{3000}",
            0,
        ),
    ] {
        let told = Vec::from_iter((status == 3).then_some(NOTE));
        check(name, file, &plain.replace(' ', space), status, &told);
    }
}

#[test]
fn one_odd_space_is_enough_and_its_line_is_named() {
    let plain = before_each_answer("");
    for (words, line) in [
        ("#include <stdlib", 2),
        ("#define WAYS", 3),
        ("int main", 5),
    ] {
        let source = plain.replace(words, &words.replace(' ', "\u{a0}"));
        let told = [NOTE, &format!("first on line {line}: ")];
        check("hdu1284", "one_space.c", &source, 3, &told);
    }
}

/// U+2000 and U+200A are the ends of a range.
#[test]
fn each_kind_of_odd_space_is_known() {
    for space in ['\u{a0}', '\u{2000}', '\u{200a}', '\u{202f}', '\u{3000}'] {
        let source = before_each_answer(&space.to_string());
        check(
            "hdu1284",
            "kind.c",
            &source,
            3,
            &[NOTE, "first on line 6: "],
        );
    }
}

#[test]
fn the_line_that_is_named_is_no_comment() {
    let indented = before_each_answer("\u{a0}");
    for (comment, line) in [("// 钱币兑换\u{3000}公式\n", 7), ("/*\n\u{a0}*/\n", 8)] {
        let source = comment.to_string() + &indented;
        let told = [NOTE, &format!("first on line {line}: ")];
        check("hdu1284", "comment.c", &source, 3, &told);
    }
}

#[test]
fn a_raw_string_that_looks_like_a_comment_hides_only_the_line() {
    let raw = "auto art = R\"(\n/*\n)\";\n".to_string();
    let source = raw + &read("submit/acwing80.cpp").replace("    ", "\u{a0}");
    check("acwing80", "raw.cpp", &source, 3, &["or the like: replace"]);
}

#[test]
fn one_in_a_raw_string_does_not_make_it_look_like_code() {
    let source = before_each_answer("").replace("main(void)", "main(int, char**)")
        + "auto text = R\"(\nvoid\u{a0}main()\n)\";\n";
    check("hdu1284", "raw_main.cpp", &source, 0, &["to ASCII"]);
}

#[test]
fn hdu_is_warned_of_one_in_a_string() {
    let source = before_each_answer("").replace("%d\\n", "%d\u{a0}\\n");
    let told = ["printed:  2??\n", "keep the source to ASCII"];
    let file = saved("in_string.c", source);
    assert_verdict_of(
        &mut judge_on("hdu1284", &file, &[("a", "2\n")]),
        &file,
        1,
        &told,
    );
}

/// The compiler refuses each, though the function is as the site wants it.
#[test]
fn the_other_languages_get_no_false_hint() {
    for language in ["java", "py", "rs"] {
        let plain = read(&format!("submit/leetcode375.{language}"));
        for (spaces, odd) in [("    ", "\u{a0}"), ("    ", "\u{3000}"), (" ", "\u{a0}")] {
            let file = saved(&format!("page.{language}"), plain.replace(spaces, odd));
            let report = assert_verdict("leetcode375", &file, 1, &["does not build"]);
            let guesses = report.contains("hint:") || report.contains("wanted:");
            assert!(!guesses, "{report}");
        }
    }
}

#[test]
fn a_true_hint_is_still_given() {
    let source = "def getMoneyAmount(self, n):\n    return n".replace(' ', "\u{a0}");
    let told = ["hint:     getMoneyAmount is not inside class Solution"];
    assert_verdict("leetcode375", &saved("no_class.py", source), 1, &told);
}

#[test]
fn they_hide_no_other_fault() {
    let copied = |source: String| source.replace(' ', "\u{a0}");
    let typo = copied(before_each_answer("typo++;"));
    check("hdu1284", "hides.c", &typo, 1, &["hides.c:6:", NOTE]);
    let old_name = copied(solution("lcr185/unready_old_name.cpp"));
    check("lcr185", "hides.cpp", &old_name, 3, &["now calls it"]);
}

/// The file fails its first build all the same, as it needs Windows' names.
#[test]
fn where_no_compiler_minds_them_they_are_left_alone() {
    let source = solution("hdu1284/right_using_int64.cpp") + "//\u{3000}钱币。\n/*\n\u{a0}\n*/\n";
    check("hdu1284", "harmless.cpp", &source, 0, &[]);
    let strings =
        read("submit/acwing80.cpp") + "auto art = R\"(\n\u{3000}*\n)\", gap = \"\u{a0}\";\n";
    check("acwing80", "harmless.cpp", &strings, 0, &[]);
}
