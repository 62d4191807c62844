//! The notes on the version of Python lead to a file that we really ran, and that passes.

use crate::python2::{check, is_right_on_python2};
use crate::python2::{AS_2, AS_3, AS_3_UNMARKED, DIVISIONS, THEN_3};
use crate::source::{assert_verdict_of, judge_on, saved, solution};

const FUTURE: &str = "from __future__ import division\n";
const ROUNDS: &str = "Python 2, where / rounds down between ints. ";
const WARNING: &str = "write 1.0 / 6";

/// Each change as a note names it, and as a user makes it. Only a half should round down here.
const CHANGES: [(&str, &str, &str); 6] = [
    ("remove that line", FUTURE, ""),
    ("replace xrange with range", "xrange", "range"),
    ("replace maxint with maxsize", "maxint", "maxsize"),
    ("remove the (object) after class Solution", "(object)", ""),
    ("write // wherever / should round down", "/ 2", "// 2"),
    (DIVISIONS, "/ 2", "// 2"),
];

/// Makes the changes that the report names, and no others. Each must be one that can be made,
/// though it may be that no / should round down.
fn follow(report: &str, source: &str) -> String {
    let mut source = source.to_string();
    for (change, old, new) in CHANGES {
        if report.contains(change) {
            assert!(source.contains(old) || change.contains("//"), "{report}");
            source = source.replace(old, new);
        }
    }
    source
}

/// The dice under the template, after that `step`. They are right if `sixth` is 1/6.
fn dice(step: &str) -> String {
    format!(
        "class Solution(object):
    def statisticsProbability(self, num):
        sixth = 6.0 ** -1
        {step}
        row = [1]
        for _ in range(num):
            row = [sum(row[max(0, t - 5):t + 1]) * sixth for t in range(len(row) + 5)]
        return row
"
    )
}

#[test]
fn what_the_real_python_2_stops_is_never_sent_there() {
    let sixth = "sixth = 1 / 6.0";
    // Without a step the file is right there, so it is the step that stops it.
    assert_ne!(is_right_on_python2(&dice(sixth)), Some(false));
    for step in [
        "[].copy()",
        "min([], default=0)",
        "range(math.floor(1.5))",
        "range(math.ceil(1.5))",
        "from typing import List",
        "super()",
    ] {
        let source = dice(&format!("{step}; {sixth}"));
        assert_ne!(is_right_on_python2(&source), Some(true), "{step}");
        let doubt = "We only imitate Python 2, so the site may differ";
        let report = check("stopped.py", &source, 0, &[AS_2, doubt, THEN_3]);
        assert_eq!(report.matches("submit").count(), 1, "{report}");
        check("stopped.py", &follow(&report, &source), 0, &[]);
        check("stopped.py", &dice(step), 0, &[AS_3_UNMARKED]);
    }
}

#[test]
fn no_reason_is_given_where_no_mark_decided_the_version() {
    let fallback = "try: xrange\nexcept NameError: xrange = range\n";
    let source = fallback.to_string() + &dice("xrange(num)");
    check("unmarked.py", &source, 0, &[AS_3_UNMARKED]);
}

/// The changed file must pass with no note but that on a template which it was free to keep.
#[test]
fn the_changes_that_a_note_names_are_enough() {
    let halves = "sixth = 1.0 / len(xrange(13 / 2))";
    for (source, status, rounds) in [
        (dice("sixth = 1 / 6"), 1, true),
        (dice("sixth = 1.0 / (13 / 2)"), 0, true),
        (dice(&format!("{halves}; sys.maxint")), 0, true),
        (dice(halves).replace("(object)", ""), 0, true),
        (dice(&format!("division = 1; {halves}")), 0, true),
        (dice("xrange(13 // 2)"), 0, false),
        (dice("from sys import maxint"), 0, false),
        (FUTURE.to_string() + &dice("sixth = 1 / 6"), 3, false),
        (
            FUTURE.to_string() + &dice("1 / 6") + "division = 1",
            3,
            false,
        ),
    ] {
        let mut told = vec![AS_2, THEN_3];
        told.extend((status == 3).then_some("remove that line"));
        let report = check("advice.py", &source, status, &told);
        assert_eq!(report.contains(ROUNDS), rounds, "{report}");
        assert_eq!(report.contains("write //"), rounds, "{report}");
        let changed = follow(&report, &source);
        let told = Vec::from_iter(changed.contains("(object)").then_some(AS_3));
        check("advice.py", &changed, 0, &told);
    }
}

#[test]
fn a_half_ported_file_is_led_to_python_3_too() {
    let source = solution("lcr185/wrong_typed_xrange.py");
    let report = check("half_ported.py", &source, 1, &[AS_3, THEN_3]);
    check("half_ported.py", &follow(&report, &source), 0, &[]);
}

/// Its midpoint is a float on Python 3, which `range` refuses.
#[test]
fn a_half_ported_file_is_told_of_floor_division() {
    let check_guesses = |source: &str, status, told: &[&str]| {
        let file = saved("midpoint.py", source);
        let mut command = judge_on("leetcode375", &file, &[("whole", "1\n2\n10\n100\n")]);
        assert_verdict_of(&mut command, &file, status, told)
    };
    let cached = solution("leetcode375/right_template_needs_3.py").replace("// 2", "/ 2");
    let typed = solution("leetcode375/right_template_midpoint.py")
        .replace("(object)", "")
        .replace("self, n)", "self, n: int) -> int")
        .replace("range", "xrange");
    for (source, crash, advice, told_after) in [
        (cached, "'float' object", DIVISIONS, &[AS_3][..]),
        (typed, "name 'xrange' is not defined", THEN_3, &[]),
    ] {
        let report = check_guesses(&source, 1, &[crash, AS_3, advice]);
        check_guesses(&follow(&report, &source), 0, told_after);
    }
}

/// `check` allows no note but those that are named.
#[test]
fn only_a_file_with_no_note_on_its_version_is_warned_of_python_2s_division() {
    for (source, note) in [
        (dice(""), AS_3),
        (dice("sixth: float = 1 / 6"), AS_3),
        (dice("sixth = 1 / 6").replace("(object)", ""), WARNING),
    ] {
        let source = FUTURE.to_string() + &source;
        check("warned.py", &source, 3, &["remove that line", note]);
    }
}
