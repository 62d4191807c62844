//! A solution that exceeds a limit of the site's is not ready.
//!
//! The programs spend a fixed CPU time, and our own limit is put out of their reach.

use crate::common::{lines, read};
use crate::source::{assert_report, before_each_answer, judged, set_constant};
use std::process::Command;

/// Is `judged`, with our own limit on a case put out of reach.
pub fn patient(name: &str, file: &str, source: &str, cases: &[(&str, &str)]) -> Option<Command> {
    let command = judged(name, file, source, cases)?;
    set_constant(command.get_current_dir().unwrap(), "CASE_SECONDS", 99);
    Some(command)
}

/// A program for HDU that waits until its CPU time is `seconds`, before each answer.
fn slow(seconds: &str) -> String {
    let burn = format!("count++; while (clock() < ({seconds}) * CLOCKS_PER_SEC);");
    "#include <time.h>\n".to_string() + &before_each_answer(&burn)
}

#[test]
fn a_case_over_hdus_time_is_not_ready_but_a_sweep_over_it_is() {
    for (case, status, told) in [("a", 3, &["and HDU allows 1 s,"][..]), ("whole", 0, &[])] {
        if let Some(mut command) = patient("hdu1284", "slow.c", &slow("1.2"), &[(case, "1\n")]) {
            assert_report(&mut command, status, told);
        }
    }
}

#[test]
fn acwings_time_is_not_called_certain_and_leetcodes_is_not_judged() {
    let unconfirmed = ["AcWing usually allows 1 s (unconfirmed for this problem)"];
    for (name, status, told) in [("acwing80", 3, &unconfirmed[..]), ("lcr185", 0, &[])] {
        let burn = "import time\nwhile time.process_time() < 1.2: pass";
        let python = read(&format!("submit/{name}.py")) + burn;
        if let Some(mut command) = patient(name, "slow.py", &python, &[("a", "1\n")]) {
            assert_report(&mut command, status, told);
        }
    }
}

/// After its first 24 answers it is quick, so that its sweep is.
#[test]
fn a_brute_force_is_not_ready_and_gets_its_sweep_only_with_a_time_limit() {
    let c = slow("count < 24 ? count / 40.0 : 0.6");
    let (long, whole) = (lines(1..=24), lines(1..=32767));
    let cases = [("a", "1\n"), ("b", &long), ("whole", &whole)];
    if let Some(mut command) = patient("hdu1284", "brute.c", &c, &cases) {
        let told = [
            "it may be too slow: b.in took 0.",
            "skipped it; TIME_LIMIT=",
        ];
        let report = assert_report(&mut command, 3, &told);
        assert_eq!(report.matches("too slow").count(), 1);
        assert!(!report.contains("hdu1284/whole.in"));
        assert_report(command.env("TIME_LIMIT", "99"), 0, &["hdu1284/whole.in"]);
    }
}

/// Each call prints 1 MB. The last case is past the cap that we put on a file.
#[test]
fn a_function_that_prints_over_5_mb_in_a_case_is_not_ready_and_its_sweep_is_skipped() {
    let noisy = ["it printed over 5 MB in a.in"];
    for (stream, calls, status, told) in [
        ("stdout", 5, 0, &[][..]),
        ("stdout", 6, 3, &noisy),
        ("stderr", 6, 3, &noisy),
        ("stdout", 300, 3, &noisy),
    ] {
        let prints = format!("sys.{stream}.write('x' * 2**20); throws = [1]");
        let python = read("submit/lcr185.py").replace("throws = [1]", &prints);
        let (case, whole) = ("1\n".repeat(calls), lines(1..=11));
        let cases = [("a", &*case), ("whole", &whole)];
        if let Some(mut command) = patient("lcr185", "noisy.py", &python, &cases) {
            let report = assert_report(&mut command, status, told);
            assert_eq!(report.contains("lcr185/whole.in"), status == 0);
            let report = assert_report(command.env("TIME_LIMIT", "99"), status, told);
            assert!(report.contains("ok    lcr185/whole.in"));
        }
    }
}
