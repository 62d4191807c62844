//! Which Python a file is for. Each file here divides 1 by 6, so it is right only as Python 3.

use crate::common::available;
use crate::python2::{check, is_right_on_python2, AS_2, AS_3, AS_3_UNMARKED, DIVISIONS, THEN_3};
use crate::source::solution;

/// It has no mark of either version.
fn plain() -> String {
    solution("lcr185/right_no_template_division.py")
}

/// It has `class Solution(object)` and a `/`.
fn template() -> String {
    solution("lcr185/wrong_template_division.py")
}

/// The real Python 2 must agree that the file is wrong.
fn assert_python2(file: &str, source: &str) {
    assert_ne!(is_right_on_python2(source), Some(true), "{source}");
    check(file, source, 1, &[AS_2, THEN_3, "printed:  [0, 0, "]);
}

/// The real Python 2 must refuse that code by itself.
fn assert_needs_python3(file: &str, code: &str, mark: &str) {
    let right = solution("lcr185/right_xrange_division.py");
    assert_ne!(is_right_on_python2(&(right + code)), Some(true), "{code}");
    let note = format!("{AS_3}, since it has {mark}");
    let report = check(file, &(template() + code), 0, &[&note, DIVISIONS]);
    assert!(!report.contains("again"), "{report}");
}

#[test]
fn xrange_and_maxint_are_marks_of_python_2() {
    for code in [
        "range = xrange",
        "def f(xrange=xrange): pass",
        "maxint = sys.maxint",
        "most = maxint",
        "from sys import maxint as most",
        "import sys as system; system.maxint",
    ] {
        assert_python2("old_name.py", &(plain() + code));
    }
}

#[test]
fn the_template_is_a_mark_only_with_a_division() {
    let by_assignment = plain()
        .replace("Solution:", "Solution ( object ) :")
        .replace(" / 6", "")
        .replace(
            "    return",
            "    for i in range(len(chances)): chances[i] /= 6 ** num\n        return",
        );
    assert_python2("template.py", &by_assignment);
    let no_division = template().replace("/ 6", "* 6.0 ** -1") + "half = len('1 / 2') // 2 # 1 / 2";
    check("template.py", &no_division, 0, &[AS_3_UNMARKED]);
    let typed = no_division.replace("self, num", "self, num: int");
    check("template.py", &typed, 0, &[AS_3, "has syntax"]);
}

#[test]
fn the_words_of_python_2_may_mean_something_else() {
    for code in [
        "xrange = range; xrange(1)",
        "try: xrange\nexcept NameError: xrange = range",
        "def xrange(n): return range(n)\nxrange(1)",
        "from builtins import range as xrange; xrange(1)",
        "def width(xrange, maxint=9): return min(len(xrange), maxint)",
        "def f():\n global maxint\n maxint = 9\ndef g(): return maxint",
        "Solution.maxint = 9; Solution.maxint; dict(xrange=1)",
        "sys.maxint = sys.maxsize; sys.maxint",
        "'xrange, sys.maxint' # class Solution(object):",
        "class Die(object): pass",
    ] {
        check("not_old.py", &(plain() + code), 0, &[]);
    }
}

#[test]
fn syntax_that_python_2_lacks_is_a_mark_of_python_3() {
    for code in [
        "def f(n: int): pass",
        "def f() -> int: pass",
        "most: int = 1",
        "f'{1}'",
        "(n := 1)",
        "def f(n):\n def g(): nonlocal n",
        "def f(): yield from []",
        "match 1:\n case 1: pass",
        "async def f(): pass",
        "def f(a): a @ a",
        "def f(*, n): pass",
        "def f(n, /): pass",
        "def f(): raise KeyError from None",
        "[0, *[1]]",
        "first, *rest = 1, 2",
        "{*[1]}",
        "{**{}}",
        "max(*[1], 2)",
        "print(1, end='')",
        "print(*[1])",
        "1_000",
        "点数 = 6",
    ] {
        // An older Python 3 lacks some of these too.
        if available("python3", &["-c", code]) {
            assert_needs_python3("syntax.py", code, "syntax that Python 2 lacks");
        }
    }
}

#[test]
fn a_name_that_python_2s_library_lacks_is_a_mark_of_python_3() {
    for (code, name) in [
        ("@cache\ndef f(): pass", "cache"),
        ("def f(): cache = {}\ncache(f)", "cache"),
        ("functools.lru_cache(None)", "lru_cache"),
        ("inf = math.inf", "inf"),
        ("import math as m; m.comb(2, 1)", "comb"),
        ("from itertools import accumulate as sums", "accumulate"),
        ("pairwise([])", "pairwise"),
    ] {
        if available("python3", &["-c", "from itertools import pairwise"]) {
            assert_needs_python3("new_name.py", code, name);
        }
    }
}

#[test]
fn the_words_of_python_3_may_mean_something_else() {
    for code in [
        "inf = float('inf'); max(inf, 1)",
        "try: from math import inf\nexcept ImportError: inf = float('inf')",
        "def cache(f): return f\n@cache\ndef comb(): pass\ncomb()",
        "def f(cache={}): return [cache for pairwise in cache if pairwise]",
        "Solution.cache = {}; Solution.cache; dict(accumulate=1)",
        "from operator import add as accumulate; accumulate(1, 2)",
        "def f(*n, **k): return max(1, *n, **k)",
        "n_1 = {1: '1_000 := f\"点数\"'} # def f(n: int) -> lru_cache",
        "print(1, 2)",
    ] {
        let source = format!("# coding: utf-8\n{}{code}", template());
        let right = source.replace("/ 6", "/ 6.0");
        assert_ne!(is_right_on_python2(&right), Some(false), "{code}");
        assert_python2("not_new.py", &source);
    }
    let future = format!(
        "from __future__ import print_function\n{}print(1, end='')",
        template()
    );
    assert_ne!(
        is_right_on_python2(&future.replace("/ 6", "/ 6.0")),
        Some(false)
    );
    check(
        "not_new.py",
        &future,
        1,
        &[AS_2, THEN_3, "remove that line"],
    );
}

#[test]
fn a_file_with_marks_of_both_is_python_3_and_is_told_what_that_lacks() {
    let source = plain().replace("range(num)", "xrange(n := num)") + "def f(): sys.maxint";
    let reason = format!("{AS_3}, since it has syntax that Python 2 lacks");
    let advice = "for Python 3, replace xrange with range, replace maxint with maxsize, write //";
    check(
        "both_marks.py",
        &source,
        1,
        &["name 'xrange' is not defined", &reason, advice, THEN_3],
    );
}

/// The choice does not depend on the first try, which fails for want of the class.
#[test]
fn a_class_of_another_name_gets_no_note_on_python_2() {
    let source = "xrange = range\n".to_string() + &plain().replace("range", "xrange");
    let renamed = source.replace("Solution", "Dice");
    check("renamed.py", &renamed, 3, &["not in Dice"]);
}
