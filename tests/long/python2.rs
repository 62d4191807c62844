//! A file that only Python 2 can run gets the verdict that Python 2.7 would give it.

use crate::common::{available, numbers, read, run, text};
use crate::source::{assert_verdict, assert_verdict_of, judge_on, saved, solution};
use std::process::Command;

const NOTE: &str = "/ divide as in Python 2";
const FUTURE: &str = "from __future__ import print_function, division\n";

/// Each sets `sixth`, and says whether that is right without the import of `division`.
const SIXTHS: [(&str, bool); 14] = [
    ("sixth = 1 / 6", false),
    ("sixth = 1.0 / 6", true),
    ("sixth = 1 / 6.0", true),
    ("sixth = 1 / 6 * 1.0", false),
    ("sixth = 1 / (13 / 2.0 - 1 / 2.0)", true),
    ("sixth = 1.0 / (13 / 2)", true),
    ("sixth = -1.0 / (-11 / 2)", true),
    ("sixth = (num > 0) / 6", false),
    ("sixth = (lambda faces=6: 1 / faces)()", false),
    ("sixth = 1; sixth /= 6", false),
    ("sixth = 1.0; sixth /= 2 + 4", true),
    ("self.x = 1; self.x /= 6; sixth = self.x", false),
    ("a = [13]; a[[0].pop()] /= 2; sixth = 1.0 / a[0]", true),
    (
        "sixth = float(__import__('fractions').Fraction(1) / 6)",
        true,
    ),
];

/// The dice as probabilities, with xrange and with this way to find a sixth.
fn dice(sixth: &str) -> String {
    let right = solution("lcr185/right_xrange_division.py");
    right.replace(
        "chances = [1.0 / 6]",
        &format!("{sixth}; chances = [sixth]"),
    )
}

fn check(file: &str, source: &str, status: i32, told: &[&str]) {
    let file = saved(file, source);
    let mut command = judge_on("lcr185", &file, &[("whole", "1\n2\n")]);
    assert_verdict_of(&mut command, &file, status, told);
}

/// Whether the real Python 2 gets a sixth from that file, if there is one to ask.
fn is_right_on_python2(source: &str) -> Option<bool> {
    let call = "print(abs(Solution().statisticsProbability(1)[0] * 6 - 1) < 1e-9)";
    available("python2", &["--version"]).then(|| {
        let output = run(&mut Command::new("python2"), source.to_string() + call);
        text(&output.stdout) == "True\n"
    })
}

/// solutions.rs judges these two.
#[test]
fn the_kept_files_are_named_for_their_verdicts_on_python_2() {
    for (verdict, is_right) in [("right", true), ("wrong", false)] {
        let source = solution(&format!("lcr185/{verdict}_xrange_division.py"));
        assert_ne!(is_right_on_python2(&source), Some(!is_right));
    }
}

#[test]
fn a_division_of_ints_rounds_down() {
    for (sixth, is_right) in SIXTHS {
        let source = dice(sixth);
        assert_ne!(is_right_on_python2(&source), Some(!is_right), "{sixth}");
        check("sixth.py", &source, if is_right { 0 } else { 1 }, &[NOTE]);
    }
}

#[test]
fn the_import_of_division_is_heeded_and_its_removal_is_explained() {
    let told = [NOTE, "remove that line", "without that line, Python 2's /"];
    for (sixth, is_right) in [
        ("sixth = 1 / 6", true),
        ("sixth = 1; sixth /= 6", true),
        ("sixth = 1.0 / (13 / 2)", false),
    ] {
        let source = FUTURE.to_string() + &dice(sixth);
        assert_ne!(is_right_on_python2(&source), Some(!is_right), "{sixth}");
        check("future.py", &source, if is_right { 3 } else { 1 }, &told);
    }
    let other = FUTURE.replace(", division", "") + &dice("sixth = 1 / 6");
    assert_ne!(is_right_on_python2(&other), Some(true));
    check("future.py", &other, 1, &told[..2]);
}

/// In the first, Python 3 fails before it meets xrange. The others meet it late.
#[test]
fn python_3_may_fail_at_any_point() {
    let no_xrange = |sixth| dice(sixth).replace("xrange", "range");
    for source in [
        dice("sixth = [0, 1.0 / 6][3 / 2]"),
        no_xrange("sixth = 1.0 / (13 / 2)")
            .replace("return c", "return num > 10 and xrange(0) or c"),
        no_xrange("sixth = 1.0 / (13 / 2)") + "for n in xrange(3): pass\n",
    ] {
        assert_ne!(is_right_on_python2(&source), Some(false));
        check("late.py", &source, 0, &[NOTE]);
    }
}

#[test]
fn a_file_that_python_3_can_run_keeps_its_division() {
    let source = dice("sixth = 1 / 6");
    for source in [
        format!("xrange = range\n{source}"),
        format!("try: xrange\nexcept NameError: xrange = range\n{source}"),
        source.replace("xrange", "range") + "def unused(n): return xrange(n)",
    ] {
        check("portable.py", &source, 0, &[]);
    }
}

#[test]
fn syntax_that_python_2_lacks_rules_out_xrange() {
    for new in [
        "def f(n: int): pass\n",
        "def f() -> int: pass\n",
        "most: int = 1\n",
        "f'{1}'\n",
        "def f(n):\n def g(): nonlocal n\n",
    ] {
        let source = dice("sixth = 1.0 / 6") + new;
        assert_ne!(is_right_on_python2(&source), Some(true));
        let told = ["name 'xrange' is not defined", "with no type hints"];
        check("new.py", &source, 1, &told);
    }
}

#[test]
fn a_program_gets_the_same_as_a_function() {
    let coins = "import sys
for n in map(int, sys.stdin):
    print(sum(rest / 2 + 1 for rest in xrange(n, -1, -3)))
";
    if available("python2", &["--version"]) {
        let output = run(Command::new("python2").args(["-c", coins]), "2934\n12553\n");
        let sample: Vec<u32> = numbers(&read("tests/data/hdu1284/sample.out"));
        assert_eq!(numbers::<u32>(text(&output.stdout)), sample);
    }
    let crash = "exit status 1\n      Traceback (most recent call last):\n        File \"";
    for (source, status, told) in [
        (coins.to_string(), 3, "1 passed"),
        (format!("most: int = 1\n{coins}"), 1, "name 'xrange' is not"),
        (coins.replace("/ 2", "/ 0"), 1, crash),
    ] {
        let file = saved("coins.py", source);
        let mut command = judge_on("hdu1284", &file, &[("a", "1\n6\n")]);
        let told = [NOTE, "HDU itself", told];
        let report = assert_verdict_of(&mut command, &file, status, &told);
        assert!(!report.contains("exec(") && !report.contains("dividend"));
    }
}

#[test]
fn python_2_is_suspected_only_where_it_can_be_the_cause() {
    let template = solution("lcr185/right_deepcopy.py").replace("Solution:", "Solution(object):");
    assert_verdict("lcr185", &saved("template.py", template), 0, &[]);
    for (body, told) in [
        ("print 'n'", &["like Python 2, but it ran as Python 3"][..]),
        (
            "return [sys.maxint]",
            &["like Python 2, but it ran as Python 3"],
        ),
        ("return [n // 2, n / 6.0, 1. / n]", &[]),
        ("return [n / 2, m]", &[]),
    ] {
        let python = format!("class Solution(object):\n def numberOfDice(self, n):\n  {body}");
        let report = assert_verdict("acwing80", &saved("two.py", python), 1, told);
        assert!(!report.contains("round down"), "{report}");
    }
}
