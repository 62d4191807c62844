//! Rules of the offline judge that a whole run would take long to show, or could show only
//! on a machine that is quiet. Each test calls a stage's function on records that it wrote.
#![cfg(unix)]

use crate::common::{answers, binary_path, has_sh, read, scratch};
use std::process::Command;

/// A case that ended well, as `case_of NAME QUERIES MS`, in the folder `t`.
const CASE: &str = r#"case_of() {
    mkdir -p "t/$1" && seq "$2" >"t/$1/queries"
    put "t/$1/ms" "$3"; put "t/$1/seconds" 0; put "t/$1/ending" exited; put "t/$1/allowed" 1
}"#;

/// Runs the `script` for the coin problem, in an empty folder, with the judge loaded.
fn assert_prints(test: &str, script: &str, printed: &str) {
    if !has_sh() {
        return;
    }
    let judge = read("run_tests.sh");
    let (loads, _) = judge.split_once("\ncase ${1:-} in").unwrap();
    let set_up = r#"put "$SCRATCH/users_variables" "$users_variables"; PROBLEM=hdu1284; cd "$1""#;
    let script = format!("{loads}\n{CASE}\n{set_up}; {script}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, "run_tests.sh"]);
    command.arg(scratch(test)).env_remove("TIME_LIMIT");
    assert_eq!(answers(&mut command, ""), printed);
}

#[test]
fn cpu_time_is_user_and_system_time_in_seconds() {
    let script = r"printf '0m9s 0m9s\n1m2.250s 0m0,5s\n' >times
        record_cpu_time . && cpu_time .
        printf '00:01:05\n2:00.25\n' >unreaped
        record_cpu_time . && cpu_time .";
    assert_prints("cpu-time", script, "62.75\n248.00\n");
}

/// A survivor would hold the pipe open, and speak. The clean-up at exit comes too late to hide it.
#[test]
fn a_run_kills_what_its_command_left_behind() {
    let script = "run_limited . /dev/null 99 true sh -c '(sleep 20; echo left) &' | cat
        get ending";
    assert_prints("left-behind", script, "exited\n");
}

/// The runner is 10. Process 12 has lost its parent, 13 has left the group, and 20 is not ours.
#[test]
fn memory_is_added_up_over_a_runs_processes() {
    for (orphan, child, printed) in [
        ("1048576", "1048576", "bloated\n"),
        ("1048576", "1040000", ""),
        ("900m", "1.2g", "bloated\n"),
        ("900m", "1.1g", ""),
    ] {
        let script = format!(
            r"ps() {{ printf '%s\n' '10 5 10 99' '11 10 10 99' '12 1 10 {orphan}' '13 11 13 {child}' '20 5 5 9g'; }}
            ! is_bloated 10 || echo bloated"
        );
        assert_prints("memory", &script, printed);
    }
}

#[test]
fn a_signal_is_named_from_the_status() {
    let script = "put outcome crashed
        for status in 1 128 139 137 255; do put status $status; report_signal .; done";
    let named = "      signal:   SIGSEGV (Segmentation fault)\n      signal:   SIGKILL\n";
    assert_prints("signal", script, named);
}

/// The compiler is a stand-in whose programs hang.
#[test]
fn the_sanitizers_are_asked_once_and_briefly() {
    let script = r"load_language cpp; echo $PROBE_SECONDS; PROBE_SECONDS=1
        compile() { echo asked >>log; printf '#!/bin/sh\nsleep 99' >probe; chmod +x probe; }
        has_sanitizers || has_sanitizers || cat log";
    assert_prints("probe", script, "5\nasked\n");
}

#[test]
fn the_limits_are_those_of_the_docs() {
    let script = "echo $BUILD_SECONDS; case_limit; case_of a 1 0; case_of whole.in 9 0
        for outcome in right wrong; do
            put t/a/outcome $outcome
            for form in command program function; do
                allow_time t/whole.in $form; get t/whole.in/limit
            done | joined
        done";
    assert_prints("limits", script, "30\n10\nnone none none\nnone 15 15\n");
}

/// The solution fails one small n, and all from 100 on.
#[test]
fn each_n_below_12_is_tried_before_the_range_is_halved() {
    let script = r#"seq 200 >pairs
        fails_alike() { read -r n; [ "$n" -eq "$small" ] || [ "$n" -ge 100 ]; }
        for small in $(seq 2 12); do bisect . single 2 200; done | joined"#;
    assert_prints("bisect", script, "2 3 4 5 6 7 8 9 10 11 100\n");
}

#[test]
fn java_gets_twice_the_limit_and_leetcodes_is_not_known() {
    let script = "judges_limit ./program; judges_limit java; judges_limit /usr/bin/java
        PROBLEM=acwing80; judges_limit ./program; judges_limit java
        PROBLEM=lcr185; judges_limit java";
    assert_prints("java-limit", script, "1\n2\n2\n1\n2\n");
}

/// 300 queries take 3 s more than the start, so 32767 take 32767 * 3 / 303 s.
#[test]
fn only_time_that_grows_with_the_queries_skips_the_sweep() {
    let took = "long took 3.10 s, and HDU allows 1 s, on its own input and machine";
    let skipped = format!(
        "note  it may be too slow: {took}. At that rate whole.in takes about 324 s, \
        so we skipped it; TIME_LIMIT=992 runs it\n3\n"
    );
    let slow = format!("run\nnote  it is too slow: {took}\n3\n");
    for (short, long, limit, printed) in [
        (100, 3100, "", &*skipped),
        (100, 3100, "992", &slow),
        (1100, 3100, "", &slow),
        (1, 500, "", "run\n0\n"),
    ] {
        let script = format!(
            r#"case_of short 2 {short}; case_of long 300 {long}; seq 32767 >input; TIME_LIMIT={limit}
            if skip_sweep t/other.in input; then exit 1; fi
            skip_sweep t/whole.in input || echo run
            judge_limits t; get "$SCRATCH/notes"; verdict"#
        );
        assert_prints("brute-force", &script, printed);
    }
}

/// The first build takes 1 ms for each query and the others take none, so the sweep should take
/// 32767 * 0.298 / 303 s. It gets three times that, and 20 s more.
#[test]
fn the_sweep_gets_the_time_that_the_slowest_build_needs() {
    let script = r#"first=$PWD; mkdir second third t
        put next_build "$first/second"; put second/next_build "$first/third"
        try_case() (
            [ "$PWD" = "$first" ] && ms=$2 || ms=0
            cd "$first"; case_of "${1##*/}" "$2" "$ms"; put "$1/outcome" right; : >"$1/err"
        )
        { judge_file_case "$first/t/a" 2; judge_file_case "$first/t/b" 300; } >/dev/null
        mkdir t/whole.in; seq 32767 >t/whole.in/queries
        allow_time t/whole.in program; get t/b/ms; get t/whole.in/deadline"#;
    assert_prints("slowest-build", script, "0\n116\n");
}

/// The command is our own binary, and a stand-in for the clock gives each case its time.
#[test]
fn a_command_that_takes_longer_than_hdu_allows_is_not_ready() {
    for (ms, status) in [(1000, "0\n"), (1200, "3\n")] {
        let script = format!(
            r#"record_cpu_time() {{ put "$1/ms" {ms}; }}
            each_judges_case() {{ "$1" "$SCRATCH/trials/hdu1284/sample.in" "$DATA/hdu1284/sample.in" "$2"; }}
            judge_command {:?} >/dev/null 2>&1; verdict"#,
            binary_path("hdu1284")
        );
        assert_prints("slow-command", &script, status);
    }
}

/// These take over half of AcWing's limit, but its sweep is no longer than they are.
#[test]
fn a_short_sweep_is_never_skipped_for_time() {
    let script = r#"PROBLEM=acwing80; case_of short 2 1; case_of long 12 900; seq 10 >input
        skip_sweep t/whole.in input || echo run
        judge_limits t; get "$SCRATCH/notes"; verdict"#;
    assert_prints("short-sweep", script, "run\n0\n");
}

/// A command has no language.
#[test]
fn c_and_cpp_on_acwing_may_take_a_tenth_of_its_limit() {
    let limit = "AcWing usually allows 1 s (unconfirmed for this problem), \
        on its own input and machine";
    let doubted = format!(
        "note  it may be too slow: a took 0.10 s, and {limit}. We allow a tenth of that, as we \
        build it at -O2, but AcWing's flags are unknown, and a brute force takes up to 14 times \
        as long at -O0\n3\n"
    );
    let slow = format!("note  it is too slow: a took 1.00 s, and {limit}\n3\n");
    for (name, language, case, ms, printed) in [
        ("acwing80", "c", "a", 101, &*doubted),
        ("acwing80", "cpp", "a", 101, &doubted),
        ("acwing80", "cpp", "a", 1001, &slow),
        ("acwing80", "cpp", "a", 100, "0\n"),
        ("acwing80", "cpp", "whole.in", 999, "0\n"),
        ("acwing80", "java", "a", 999, "0\n"),
        ("acwing80", "py", "a", 999, "0\n"),
        ("acwing80", "", "a", 999, "0\n"),
        ("hdu1284", "cpp", "a", 999, "0\n"),
    ] {
        let script = format!(
            r#"PROBLEM={name}; case_of quick 2 1; case_of {case} 4 {ms}
            judge_limits t {language}; get "$SCRATCH/notes"; verdict"#
        );
        assert_prints("tenth", &script, printed);
    }
}

/// The cases are records, in place of those that would be run.
#[test]
fn a_file_is_held_to_the_share_for_its_language() {
    for (language, status) in [("cpp", "3\n"), ("py", "0\n")] {
        let script = format!(
            r#"PROBLEM=acwing80; put language {language}; case_of a 4 500
            each_judges_case() {{ mkdir "$SCRATCH/trials" && mv t "$SCRATCH/trials/acwing80"; }}
            judge_build && verdict"#
        );
        assert_prints("share", &script, status);
    }
}

/// Each printed line is three times as long as its key. Only the last can be wrong.
#[test]
fn every_line_is_compared_under_a_tolerance() {
    for (last, printed) in [
        ("[0.25,0.75]", "agree 3001\n"),
        ("[0.25, 0.76]", "differ 3000\n"),
        ("[0.25, 0.75]\n[0.25, 0.75]", "differ 3001\n"),
    ] {
        let script = format!(
            r#"seq 3000 | sed 's/.*/[0.25000,0.75000]/' >key
            seq 2999 | sed 's/.*/[0.2500000000000000000001, 0.7499999999999999999999]/' >out
            echo '{last}' >>out
            compare_texts . key out 1e-5; echo "$(get texts) $(get line)""#
        );
        assert_prints("tolerance", &script, printed);
    }
}

/// The long suite tries most of the site's rules on only one of its problems.
#[test]
fn leetcodes_two_problems_differ_only_in_their_function_and_its_cases() {
    let script = r#"for row in $(echo "$FACTS" | cut -d ' ' -f 1); do
            [ "$(PROBLEM=lcr185; fact "$row")" = "$(PROBLEM=leetcode375; fact "$row")" ] || echo "$row"
        done"#;
    let rows = "name\nfunction\nformer\nparameter\nreturns\ntolerance\n";
    assert_prints("one-site", script, rows);
}

#[test]
fn python_and_rust_have_the_sites_signatures() {
    let script = "for language in py rs; do
            load_language $language
            for type in int ints doubles; do signature f n $type; done
        done";
    let signatures = "def f(self, n: int) -> int
def f(self, n: int) -> List[int]
def f(self, n: int) -> List[float]
pub fn f(n: i32) -> i32
pub fn f(n: i32) -> Vec<i32>
pub fn f(n: i32) -> Vec<f64>
";
    assert_prints("signatures", script, signatures);
}

#[test]
fn a_case_is_read_as_the_binaries_read_it() {
    let case = "Example 1\nInput: n = 10\n样例２\n输入：ｎ＝１９\nSAMPLE 3: 7 8\n";
    let script = format!(
        "printf '{case}' >case
        for encoding in UTF-8 UTF-16 GBK; do
            iconv -f UTF-8 -t $encoding <case >a.in
            prepare_case t a.in && joined <t/queries
        done"
    );
    assert_prints("queries", &script, &"10 19 7 8\n".repeat(3));
}

#[test]
fn each_plug_in_sends_its_own_choice_of_regions() {
    let jetbrains = ("leetcode submit region begin", "leetcode submit region end");
    for ((start, end), sent) in [
        (
            ("@lc code=start", "@lc code=end"),
            "b\nonly the first region\n",
        ),
        (
            ("@lc code=begin", "@lc code=end"),
            "b\nonly the first region\n",
        ),
        (("@leet start", "@leet end"), "d\nonly the last region\n"),
        (jetbrains, "bd\nonly the code\n"),
        (("@lc code=begin", ""), "bcde\nonly the code\n"),
        (
            ("@lc code=start", ""),
            "abcde\none of the plug-in's two markers\n",
        ),
    ] {
        let script = format!(
            r"printf 'a\n# {start}\nb\n# {end}\nc\n//{start}\nd\n//{end}\ne\n' >file
            as_pasted file | grep -x . | paste -s -d '\0' -
            sed 's/ between.*//; s/ is missing.*//' notes"
        );
        assert_prints("regions", &script, sent);
    }
}

#[test]
fn a_time_out_gets_a_hint_only_if_the_cpu_was_busy() {
    let slow = "the queries may be too slow together: share one table among them\n";
    let together = "either the queries are too slow together, so share one table among them,
or state left from an earlier query makes it loop\n";
    let endless = "it fails even the least n, as an endless loop would, or too slow a table\n";
    let eof = "it answers but does not end: does it stop at the end of the input (EOF)?\n";
    for (finding, line, ms, hint) in [
        ("slow", 1, 5000, slow),
        ("together", 1, 5000, together),
        ("least", 1, 5000, endless),
        ("least", 2, 5000, eof),
        ("least", 1, 4999, ""),
        ("slow", 1, 4999, ""),
        ("whole", 1, 5000, ""),
    ] {
        let script = format!(
            "case_of found 1 {ms}; put t/finding {finding}; put t/found/line {line}
            put t/found/outcome late; put t/found/seconds 10; hint_for build t/found t"
        );
        assert_prints("time-hint", &script, hint);
    }
}

#[test]
fn a_shared_table_is_not_advised_if_one_query_alone_exceeds_the_sites_limit() {
    for (ms, hints) in [(1000, "1\n"), (1001, "0\n")] {
        let script = format!(
            "case_of found 9 9000; case_of alone 1 {ms}; put t/finding slow
            put t/found/outcome late; put t/found/seconds 10
            hint_for build t/found t >hint; lines_in hint"
        );
        assert_prints("slow-alone", &script, hints);
    }
}

#[test]
fn only_flags_for_warnings_and_messages_are_taken_from_a_compiler() {
    let script = "load_language cpp
        without_warnings 'my cc -w -Wall -W -Wl,--stack=9 -fcolor-diagnostics -wrapper x --pedantic'";
    assert_prints("flags", script, "my cc -Wl,--stack=9 -wrapper x\n");
}

#[test]
fn state_is_blamed_only_if_the_last_query_of_a_run_goes_wrong() {
    let state = "state is probably left from an earlier query: reset it for each one\n";
    for (line, blame, hint) in [(3, "answer", state), (2, "answer", ""), (3, "unknown", "")] {
        let script = format!(
            "case_of run 3 0; put t/run/line {line}; put t/run/blame {blame}; hint_for_run t/run"
        );
        assert_prints("state-hint", &script, hint);
    }
}

#[test]
fn the_search_pays_for_cpu_time_and_for_the_limit_of_a_run_that_was_stopped() {
    let script = "case_of waited 1 700; put t/waited/status 0; put t/waited/seconds 9
        case_of stopped 1 0; put t/stopped/seconds 14
        for run in waited stopped waited; do
            charge_search . t/$run
            go_on . && echo on || get cut_short
        done";
    assert_prints("budget", script, "on\non\nyes\n");
}

#[test]
fn only_text_that_can_be_seen_is_shown() {
    let script = r"printf 'a\tb\033[2J\302\233\007\r\n‘é骰😀’\n\342\200\256\377\344\n1234567890123\n' |
        legible 12";
    let shown = "a\tb?[2J???\n‘é骰😀’\n?????\n123456789...\n";
    assert_prints("legible", script, shown);
}
