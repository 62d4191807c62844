//! The cap on memory stops a runaway, and does not count a case's length against a leak.
//!
//! The cap is lowered, to spare the machine. A solution that exceeds it waits to be seen.

use crate::common::{lines, read};
use crate::source::{assert_report, can_judge, judge_on, saved, set_constant};
use std::fs;

const BLOATED: &str = "stopped, as it held over 0.2 GB of memory";
const BUILDS: usize = 3;

/// Judges a C program for HDU that takes this `step` before each answer. Returns its runs,
/// of which a case that passes has one for each build.
fn runs_of(file: &str, step: &str, status: i32, told: &[&str]) -> Option<usize> {
    let file = saved(file, "");
    let runs = file.with_file_name("runs");
    let c = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        char *volatile table;
        void hoard(void) {{ fflush(stdout); table = memset(malloc(1 << 28), 1, 1 << 28); sleep(60); }}
        int main(void) {{
            fputc('x', fopen({runs:?}, "a"));
            fflush(NULL);
            for (int n, count = 0; scanf("%d", &n) == 1; count++) {{
                {step}
                printf(count ? "\n%d" : "%d", ((n + 3) * (n + 3) + 6) / 12);
            }}
        }}"#
    );
    fs::write(&file, c).unwrap();
    can_judge(&file).then(|| {
        let mut command = judge_on("hdu1284", &file, &[("a", "1\n"), ("whole", &lines(1..=47))]);
        set_constant(command.get_current_dir().unwrap(), "MAX_GB", 0.2);
        assert_report(command.env("TIME_LIMIT", "50"), status, told);
        fs::read(runs).unwrap().len()
    })
}

#[test]
fn a_runaway_is_stopped_and_not_run_again() {
    let told = format!("a.in: {BLOATED}");
    if let Some(runs) = runs_of("runaway.c", "hoard();", 1, &[&told]) {
        assert_eq!(runs, 1);
    }
}

#[test]
fn a_wrong_line_before_the_stop_is_shown_with_it() {
    let step = r#"if (n == 2) { puts("\n7"); hoard(); }"#;
    let told = [
        BLOATED,
        "input:    2\n      expected: 2\n      printed:  7\n",
    ];
    if let Some(runs) = runs_of("wrong_first.c", step, 1, &told) {
        assert_eq!(runs, BUILDS + 1);
    }
}

#[test]
fn what_many_queries_leave_behind_is_no_failure() {
    if let Some(runs) = runs_of("adds_up.c", "if (count == 9) hoard();", 0, &[]) {
        assert_eq!(runs, BUILDS * (2 + 16));
    }
}

#[test]
fn a_sweep_in_parts_still_finds_a_runaway_and_a_wrong_last_answer() {
    let told = format!("whole.in: {BLOATED}");
    runs_of("one_n.c", "if (n == 20) hoard();", 1, &[&told]);
    let step = "if (count == 9) hoard(); n += n == 47;";
    runs_of("last_n.c", step, 1, &["input:    47\n"]);
}

/// Each process exceeds the cap at its fifth call. The parts' answers must all reach one file.
/// This cap leaves room for the C++ compiler.
#[test]
fn a_function_in_any_language_may_leak_over_any_long_case() {
    let c = "static int calls; static char *volatile table; unsigned sleep(unsigned);
        if (++calls == 5) { table = (char *)memset(malloc(3 << 28), 1, 3 << 28); sleep(60); }";
    let cpp = c
        .replace("unsigned sleep(unsigned);", "")
        .replace("sleep(60)", "this_thread::sleep_for(60s)");
    let java = r#"System.setProperty("calls", System.getProperty("calls", "") + "x");
        if (System.getProperty("calls").length() == 5) {
            Arrays.fill(new byte[3 << 28], (byte) 1);
            java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L);
        }"#;
    let python = "
        Solution.calls = getattr(Solution, 'calls', 0) + 1
        if Solution.calls == 5: table = b'x' * (3 << 28); __import__('time').sleep(60)";
    let rust = "use std::sync::atomic::{AtomicU8, Ordering};
        static CALLS: AtomicU8 = AtomicU8::new(1);
        if CALLS.fetch_add(1, Ordering::SeqCst) == 5 {
            let table = vec![1u8; 3 << 28];
            println!(\"{:p}\", table.as_ptr());
            std::thread::sleep(std::time::Duration::from_secs(60));
        }";
    for (path, head, step) in [
        (
            "tests/solutions/lcr185/right_function.c",
            "returnSize) {",
            c,
        ),
        ("submit/lcr185.cpp", "(int num) {", &cpp),
        ("submit/lcr185.java", "(int num) {", java),
        ("submit/lcr185.py", "\"list[float]\":", python),
        ("submit/lcr185.rs", "Vec<f64> {", rust),
    ] {
        assert!(read(path).contains(head));
        let leaks = read(path).replace(head, &format!("{head}{step}"));
        let file = saved(
            &format!("leaky.{}", path.rsplit('.').next().unwrap()),
            leaks,
        );
        if can_judge(&file) {
            let mut command = judge_on("lcr185", &file, &[("a", &lines((1..=11).chain(1..=6)))]);
            set_constant(command.get_current_dir().unwrap(), "MAX_GB", 0.7);
            assert_report(command.env("TIME_LIMIT", "50"), 0, &[]);
        }
    }
}

/// It drops 6 GB in one query, 100 MB at a time. Our collector wins over this option.
#[test]
fn javas_garbage_is_collected_before_it_reaches_the_cap() {
    let garbage = "(int num) { for (int i = 0; i < 60; i++) junk = new int[5000][5000];
        java.util.concurrent.locks.LockSupport.parkNanos(2_000_000_000L);";
    let java = read("submit/lcr185.java")
        .replace("class Solution {", "class Solution { static Object junk;")
        .replace("(int num) {", garbage);
    let file = saved("garbage.java", java);
    if can_judge(&file) {
        for options in ["", "-XX:+UseG1GC"] {
            let mut command = judge_on("lcr185", &file, &[("a", "1\n")]);
            command.env("JAVA_TOOL_OPTIONS", options);
            assert_report(command.env("TIME_LIMIT", "99"), 0, &[]);
        }
    }
}
