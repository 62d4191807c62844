//! Our stand-in for Python 2. In what it imitates, which is xrange, sys.maxint and /, it agrees
//! with the real 2.7. Some of what it lacks is named in a note.

use crate::common::{available, numbers, read, run, text};
use crate::source::{assert_verdict_of, judge_on, saved, solution};
use std::process::Command;

/// How the note on each choice starts.
pub const AS_2: &str = "this was judged as Python 2";
pub const AS_3: &str = "this was judged as Python 3";
/// How it starts where no mark decided the version, so that there is no reason to give.
pub const AS_3_UNMARKED: &str = "judged as Python 3, and the result may differ on Python 2. Once ";
/// How the note that names the changes ends.
pub const THEN_3: &str = ", and judge it again. Once it passes and is ready, submit it as Python 3";
/// How the note ends for a file that has a /, and no mark to remove.
pub const DIVISIONS: &str = ". In Python 3, / does not round down and // does. Once it passes";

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

pub fn check(file: &str, source: &str, status: i32, told: &[&str]) -> String {
    let file = saved(file, source);
    let mut command = judge_on("lcr185", &file, &[("whole", "1\n2\n")]);
    assert_verdict_of(&mut command, &file, status, told)
}

/// Whether the real Python 2, if there is one to ask, runs that file after the site's imports and
/// then finds the `claim` true.
fn holds_on_python2(source: &str, claim: &str) -> Option<bool> {
    let site = "import functools, itertools, math, sys
from functools import *
from itertools import *
from math import *
from sys import *
exec(sys.stdin.read())";
    available("python2", &["--version"]).then(|| {
        let mut python = Command::new("python2");
        let output = run(
            python.args(["-c", site]),
            format!("{source}\nprint({claim})"),
        );
        text(&output.stdout).ends_with("True\n")
    })
}

const GIVES_A_SIXTH: &str = "abs(Solution().statisticsProbability(1)[0] * 6 - 1) < 1e-9";

pub fn is_right_on_python2(source: &str) -> Option<bool> {
    holds_on_python2(source, GIVES_A_SIXTH)
}

/// solutions.rs judges these. The costs are those of the statement and of Project Euler 328.
#[test]
fn the_kept_files_are_named_for_their_verdicts_on_python_2() {
    let costs = "map(Solution().getMoneyAmount, [1, 2, 10, 100]) == [0, 1, 16, 400]";
    for (file, claim) in [
        ("lcr185/right_xrange_division.py", GIVES_A_SIXTH),
        ("lcr185/wrong_xrange_division.py", GIVES_A_SIXTH),
        ("lcr185/wrong_template_division.py", GIVES_A_SIXTH),
        ("lcr185/wrong_typed_xrange.py", GIVES_A_SIXTH),
        ("leetcode375/right_python2.py", costs),
        ("leetcode375/right_python2_division.py", costs),
        ("leetcode375/right_maxint.py", costs),
        ("leetcode375/right_template_midpoint.py", costs),
        ("leetcode375/wrong_half_ported.py", costs),
    ] {
        let is_wrong = file.contains("/wrong_");
        assert_ne!(
            holds_on_python2(&solution(file), claim),
            Some(is_wrong),
            "{file}"
        );
    }
    let needs_3 = solution("leetcode375/right_template_needs_3.py");
    assert_ne!(holds_on_python2(&needs_3, costs), Some(true));
    // No mark shows that this one needs Python 2, so it is named for its verdict on Python 3.
    let needs_2 = solution("leetcode375/wrong_template_needs_2.py");
    assert_ne!(holds_on_python2(&needs_2, costs), Some(false));
}

#[test]
fn a_division_of_ints_rounds_down() {
    for (sixth, is_right) in SIXTHS {
        let source = dice(sixth);
        assert_ne!(is_right_on_python2(&source), Some(!is_right), "{sixth}");
        check(
            "sixth.py",
            &source,
            if is_right { 0 } else { 1 },
            &[AS_2, THEN_3],
        );
    }
}

#[test]
fn the_import_of_division_is_heeded() {
    let told = [AS_2, THEN_3, "remove that line"];
    for (sixth, is_right) in [
        ("sixth = 1 / 6", true),
        ("sixth = 1; sixth /= 6", true),
        ("sixth = 1.0 / (13 / 2)", false),
    ] {
        let source = FUTURE.to_string() + &dice(sixth);
        assert_ne!(is_right_on_python2(&source), Some(!is_right), "{sixth}");
        let report = check("future.py", &source, if is_right { 3 } else { 1 }, &told);
        assert!(!report.contains(" down"), "{report}");
    }
    let other = FUTURE.replace(", division", "") + &dice("sixth = 1 / 6");
    assert_ne!(is_right_on_python2(&other), Some(true));
    assert!(check("future.py", &other, 1, &told).contains("where / rounds down"));
}

/// Whether Python 3 would fail on the file, and where, makes no difference.
#[test]
fn the_choice_is_made_before_the_file_runs() {
    let no_xrange = |sixth| {
        dice(sixth)
            .replace("xrange", "range")
            .replace("(object)", "")
    };
    let halves = no_xrange("sixth = 1.0 / (13 / 2)");
    for source in [
        dice("sixth = [0, 1.0 / 6][3 / 2]"),
        halves.replace("return c", "return num > 10 and xrange(0) or c"),
        halves.clone() + "for n in xrange(3): pass\n",
        halves + "def unused(n): return xrange(n)\n",
    ] {
        assert_ne!(is_right_on_python2(&source), Some(false));
        check("late.py", &source, 0, &[AS_2, THEN_3]);
    }
}

#[test]
fn maxint_is_python_2s_by_any_name() {
    let source = "from sys import maxint as most\n".to_string()
        + &dice("sixth = (most == maxint == sys.maxint == 2 ** 63 - 1) / 6.0");
    assert_ne!(is_right_on_python2(&source), Some(false));
    check("maxint.py", &source, 0, &[AS_2, THEN_3]);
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
    let typed = format!("most: int = 1\n{coins}");
    for (source, status, note, told) in [
        (coins.to_string(), 3, AS_2, "1 passed"),
        (typed, 1, AS_3, "name 'xrange' is not"),
        (coins.replace("/ 2", "/ 0"), 1, AS_2, crash),
    ] {
        let file = saved("coins.py", source);
        let mut command = judge_on("hdu1284", &file, &[("a", "1\n6\n")]);
        let told = [note, THEN_3, "so this file is for other judges", told];
        let report = assert_verdict_of(&mut command, &file, status, &told);
        assert!(!report.contains("exec(") && !report.contains("dividend"));
    }
}

/// Each is right on the site. `check` allows no note but these.
#[test]
fn what_we_do_not_imitate_is_named_and_no_note_contradicts_another() {
    for (step, told) in [
        ("print num", &["Python 2's print x: write print(x)"][..]),
        (
            "{}.has_key(1)",
            &[AS_2, THEN_3, "imitate Python 2's has_key"],
        ),
        (
            "{}.iteritems()",
            &[AS_2, THEN_3, "imitate Python 2's iteritems"],
        ),
        ("raw_input", &[AS_2, THEN_3, "imitate Python 2's raw_input"]),
    ] {
        let source = dice(&format!("{step}; sixth = 1.0 / 6"));
        assert_ne!(is_right_on_python2(&source), Some(false), "{step}");
        check("unimitated.py", &source, 1, told);
    }
    check(
        "unimitated.py",
        &dice("self.print(num)"),
        1,
        &[AS_2, THEN_3],
    );
}
