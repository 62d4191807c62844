//! The site's standard wins over a -std in CC or CXX, in each probe as in each build.

use crate::common::available;
use crate::junk::{on_junk, DIAGONAL, NEVER_SET};
use crate::source::{assert_report, builds_of, judged, solution, status_of};

/// Clang overlooks a standard that it does not know only if another follows it.
#[test]
fn a_users_standard_leaves_the_junk_and_the_sanitizers_on() {
    let (heap, stack) = (on_junk("> 0", "n++;"), solution(DIAGONAL));
    let (c, cpp) = (
        ("hdu1284", "std.c", &heap),
        ("leetcode375", "std.cpp", &stack),
    );
    for ((name, file, source), variable, tool, flag) in [
        (c, "CC", "cc", "-std=c89"),
        (c, "CC", "cc", "-ansi"),
        (c, "CC", "clang-19", "-ansi"),
        (cpp, "CXX", "clang++-19", "-std=c++99"),
    ] {
        let command = judged(name, file, source, &[("whole", "1\n2\n")]);
        if let Some(mut command) = command.filter(|_| available(tool, &["--version"])) {
            command.env(variable, format!("{tool} {flag}"));
            assert_report(&mut command, 1, &[NEVER_SET]);
        }
    }
}

/// Between them, these files bring on each probe.
#[test]
fn every_call_of_the_compiler_has_the_sites_standard() {
    for (path, told) in [
        ("hdu1284/wrong_starts_below_coin.c", "index -1"),
        ("leetcode375/unready_define_int.cpp", "#undef"),
    ] {
        let (name, base) = path.split_once('/').unwrap();
        let (file, source) = (format!("logged_{base}"), solution(path));
        if let Some(log) = builds_of(name, &file, &source, ":", status_of(base), &[told]) {
            assert!(log.lines().all(|call| call.contains("-std=gnu")), "{log}");
        }
    }
}
