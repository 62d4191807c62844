//! Memory that C or C++ never sets holds junk. solutions.rs has the commonest shapes, and
//! later_builds.rs and zeros.rs have what only positive junk or zeros show.

use crate::c_functions::counts;
use crate::common::{available, lines, path_with_stub, read};
use crate::source::{assert_report, before_each_answer, can_judge, coins, judge_on};
use crate::source::{builds_of, judged, saved, solution, with_step};
use crate::zeros::UNSIGNED;
use std::process::Command;

pub const NEVER_SET: &str = "hint:     it reads memory that it never set, ";

const ON_STACK: &str = "hdu1284/wrong_roomy_table_never_set.c";
const ON_HEAP: &str = "hdu1284/wrong_new_table_never_set.cpp";
const CHANCES: &str = "lcr185/right_function.c";
const SANITIZED: &str = "leetcode375/wrong_roomy_table_never_set.cpp";
pub const DIAGONAL: &str = "leetcode375/wrong_only_diagonal_set.cpp";
const ROOMY_DIAGONAL: &str = "leetcode375/wrong_only_diagonal_of_4_mb.cpp";
const LEAST: &str = "leetcode375/wrong_least_never_set.cpp";
const LOCAL_MEMO: &str = "leetcode375/wrong_memo_never_filled.cpp";
const HEAP_MEMO: &str = "leetcode375/wrong_malloc_memo.c";

/// Judges that source on the first five n, if there is a compiler for it.
fn judge_briefly(name: &str, file: &str, source: &str) -> Option<Command> {
    judged(name, file, source, &[("whole", &lines(1..=5))])
}

/// The same, once with GCC and once with Clang. It is told of junk only if that is among `told`.
pub fn assert_with_both(name: &str, file: &str, source: &str, status: i32, told: &[&str]) {
    for (c, cpp) in [("cc", "c++"), ("clang-19", "clang++-19")] {
        let command = judge_briefly(name, file, source);
        if let Some(mut command) = command.filter(|_| available(cpp, &["--version"])) {
            let report = assert_report(command.envs([("CC", c), ("CXX", cpp)]), status, told);
            let is_told = told.contains(&NEVER_SET);
            assert_eq!(report.contains(NEVER_SET), is_told, "{report}");
        }
    }
}

/// The source fails at the least n, and is told why.
fn assert_told(name: &str, file: &str, source: &str) {
    if let Some(mut command) = judge_briefly(name, file, source) {
        assert_report(&mut command, 1, &["input:    1\n", NEVER_SET]);
    }
}

/// A program for HDU that takes this `step` before an answer, if new memory passes the `test`.
pub fn on_junk(test: &str, step: &str) -> String {
    before_each_answer(&format!(
        "int *volatile cell = malloc(4); if (*cell {test}) {{ {step} }}"
    ))
}

/// The source fails, and is not told of junk.
fn assert_not_told(name: &str, file: &str, source: &str, told: &str) {
    if let Some(mut command) = judge_briefly(name, file, source) {
        let report = assert_report(&mut command, 1, &[told]);
        assert!(!report.contains(NEVER_SET), "{report}");
    }
}

/// The hint is followed to the letter: the `step` comes after the `place` that gets the memory.
#[test]
fn the_value_that_the_method_needs_mends_it_with_gcc_and_with_clang() {
    let each_row = "for (int i = 0; i <= n; i++) memset(known[i], -1, (n + 1) * sizeof(int));";
    let each_cell = "for (auto &row : cost) for (auto &cell : row) cell = INT_MAX;";
    for (path, place, step) in [
        (ON_STACK, "[40000]", " = {0}"),
        (ON_HEAP, "[32768]", "()"),
        (SANITIZED, "[210][210]", " = {}"),
        (DIAGONAL, "[n + 2];", "memset(cost, 0, sizeof cost);"),
        (ROOMY_DIAGONAL, "[1005][1005]", " = {0}"),
        (LEAST, "int least", " = INT_MAX"),
        (LOCAL_MEMO, "[201];", "memset(known, -1, sizeof known);"),
        (HEAP_MEMO, "**known);", each_row),
        (UNSIGNED, "[205][205];", each_cell),
    ] {
        let (name, file) = path.split_once('/').unwrap();
        assert_with_both(name, file, &solution(path), 1, &[NEVER_SET]);
        let mended = with_step(&solution(path), place, step);
        assert_with_both(name, file, &mended, 0, &[]);
    }
}

/// Clang does not build the file until it is mended.
#[test]
fn the_hint_has_a_way_out_for_a_file_that_has_braces_already() {
    let braces = solution("acwing80/wrong_braces_on_variable_table.cpp");
    if let Some(mut command) = judge_briefly("acwing80", "braces.cpp", &braces) {
        let told = [
            NEVER_SET,
            "never set, which may hold zeros or any junk\n",
            "first set all of it, such as to 0 for a sum, -1 for a memo or INT_MAX for a minimum\n",
            "set a table with a loop: = {0} serves only for zeros, in a table of fixed length\n",
        ];
        assert_report(&mut command, 1, &told);
    }
    let each_cell =
        "; for (int i = 0; i <= n; i++) for (int j = 0; j <= 6 * n; j++) count[i][j] = 0;";
    let mended = braces.replace(" = {0};", each_cell);
    assert_with_both("acwing80", "braces.cpp", &mended, 0, &[]);
}

#[test]
fn realloc_keeps_what_was_set() {
    let grows = solution("hdu1284/right_grows_its_table.c");
    assert_with_both("hdu1284", "grows.c", &grows, 0, &[]);
}

#[test]
fn each_way_to_get_memory_gives_junk() {
    for table in [
        "int size = 32768 + (std::cin.peek() < 0); long long ways[size];",
        "long long *ways = (long long *)malloc(32768 * 8);",
        "long long *ways = (long long *)realloc(calloc(1, 8), 32768 * 8);",
        "long long *ways = new (std::nothrow) long long[32768];",
        "struct Table { long long cells[32768]; }; long long *ways = (new Table)->cells;",
    ] {
        let source = solution(ON_HEAP).replace("long long *ways = new long long[32768];", table);
        let source = "#include <cstdlib>\n".to_string() + &source;
        if let Some(mut command) = judge_briefly("hdu1284", "ways.cpp", &source) {
            assert_report(&mut command, 1, &[NEVER_SET]);
        }
    }
}

#[test]
fn a_block_that_was_zeroed_and_freed_is_junk_when_it_comes_back() {
    let step = "int *volatile row = calloc(99, 4); free(row); row = malloc(99 * 4); n += row[50];";
    assert_told("hdu1284", "reused.c", &before_each_answer(step));
}

/// That function for the dice, with a row that is never set.
fn with_unset_row(dice: &str) -> String {
    dice.replace("calloc(5 * num + 1,", "malloc(99 *")
}

#[test]
fn a_function_gets_junk_on_every_site() {
    assert_told("lcr185", "chances.c", &with_unset_row(&solution(CHANCES)));
    assert_told("acwing80", "counts.c", &with_unset_row(&counts()));
}

/// The sanitizer's usual junk would be within the tolerance for probabilities, and is negative.
#[test]
fn the_sanitizer_fills_a_block_where_the_linker_cannot() {
    for (name, source) in [
        ("lcr185", with_unset_row(&solution(CHANCES))),
        ("leetcode375", solution(HEAP_MEMO)),
    ] {
        let file = saved("no_wrap.c", source);
        if can_judge(&file) {
            let stub = r#"case $* in *--wrap*) exit 1 ;; esac; exec cc "$@""#;
            let path = path_with_stub(file.parent().unwrap(), "plain", stub);
            let mut command = judge_on(name, &file, &[("whole", "1\n2\n")]);
            command.envs([("PATH", &*path), ("CC", "plain")]);
            assert_report(&mut command, 1, &[NEVER_SET]);
        }
    }
}

#[test]
fn it_is_told_whether_the_junk_makes_it_wrong_crash_or_hang() {
    for harm in [
        "n += cells[0];",
        "if (cells[0]) abort();",
        "while (cells[0]);",
    ] {
        let step = format!("int *volatile cells = malloc(4); if (n >= 3) {{ {harm} }}");
        let file = saved("harmed.c", before_each_answer(&step));
        if can_judge(&file) {
            let mut command = judge_on("hdu1284", &file, &[("whole", "1\n2\n3\n")]);
            let told = ["input:    3\n", NEVER_SET];
            assert_report(command.env("TIME_LIMIT", "2"), 1, &told);
        }
    }
}

#[test]
fn a_file_with_a_second_mistake_is_told_too() {
    let source = solution(ON_STACK).replace("ways[0] = 1", "ways[0] = 2");
    assert_told("hdu1284", "two_mistakes.c", &source);
}

#[test]
fn a_fault_in_memory_that_was_set_is_not_blamed_on_junk() {
    let past_the_end = solution(SANITIZED).replace("[210][210]", "[5][5] = {}");
    assert_not_told("leetcode375", "past.cpp", &past_the_end, "out of bounds");
    let freed = "int *volatile row = calloc(999, 4); free(row); n += 1 + row[500];";
    let freed = before_each_answer(freed);
    assert_not_told("hdu1284", "freed.c", &freed, "heap-use-after-free");
}

/// The first never ends, and prints what the memory holds. The second ends only on junk.
#[test]
fn a_control_that_we_stop_supports_no_hint() {
    for (condition, told) in [("1", "it went on printing"), ("!*cell", "wrong answer")] {
        let prints = format!(r#"do printf("%999d\n", *cell); while ({condition});"#);
        let source = coins(&format!("int *volatile cell = malloc(4); {prints}"));
        assert_not_told("hdu1284", "endless.c", &source, told);
    }
}

#[test]
fn a_result_that_differs_on_every_run_is_not_blamed_on_junk() {
    let source = "#include <unistd.h>\n".to_string() + &coins(r#"printf("-%d\n", getpid());"#);
    assert_not_told("hdu1284", "pid.c", &source, "wrong answer");
}

#[test]
fn a_functions_prints_are_no_part_of_its_result() {
    let source = r#"int getMoneyAmount(int n) {
        int *volatile cells = malloc(4);
        printf("%d\n", *cells);
        return -1;
    }"#;
    assert_not_told("leetcode375", "shows.c", source, "printed:  -1\n");
}

/// The file is wrong only in its first run, and reads junk in all of them.
#[test]
fn a_failure_that_does_not_repeat_keeps_its_hint() {
    let step = r#"int *volatile cells = malloc(4);
        if (!*cells) abort();
        if (n == 3 && !fopen("seen", "r")) n = !fopen("seen", "w");"#;
    let source = before_each_answer(step);
    assert_not_told("hdu1284", "first_run.c", &source, "did not repeat");
}

/// Each query takes 40 MB. The file aborts if we fill a block to its end, or over 16 MB in all.
#[test]
fn a_large_buffer_for_each_query_costs_little() {
    for ending in ["", "free(buffer);"] {
        let source = before_each_answer(&format!(
            "char *volatile buffer = malloc(40 << 20);
            count += buffer[1 << 20] != 0;
            if (count > 16 || buffer[(40 << 20) - 1]) abort();
            {ending}"
        ));
        let file = saved("buffers.c", source);
        if can_judge(&file) {
            let mut command = judge_on("hdu1284", &file, &[("whole", &lines(1..=300))]);
            assert_report(&mut command, 0, &[]);
        }
    }
}

/// Each build is named by the byte that it fills memory with, and has a + if the compiler fills it too.
/// That takes time whenever a table is declared, so the third build, whose time is judged, has no +.
#[test]
fn a_file_pays_once_for_each_build_that_it_reaches_and_for_a_control_only_if_it_needs_one() {
    let fill_of = |call: &str| {
        let byte = call
            .split("_FILL=")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap();
        let by_compiler = call.contains("-ftrivial-auto-var-init");
        format!("{byte}{}", if by_compiler { "+" } else { "" })
    };
    for (source, status, builds) in [
        (read("submit/hdu1284.c"), 0, "254+ 64 0"),
        (solution(ON_STACK), 1, "254+ 0+"),
        (on_junk("> 0", "n++;"), 1, "254+ 64"),
        (on_junk("== 0", "n++;"), 1, "254+ 64 0"),
    ] {
        if let Some(log) = builds_of("hdu1284", "pays.c", &source, ":", status, &[]) {
            let programs = log.lines().filter(|line| line.contains("-o program"));
            assert_eq!(Vec::from_iter(programs.map(fill_of)).join(" "), builds);
        }
    }
}

/// The file is right whatever the memory holds, unless that is our junk.
#[test]
fn tools_that_cannot_fill_still_judge() {
    let source = on_junk("== -16843010", "n++;");
    for (refused, status, told) in [("auto-var-init", 1, &[NEVER_SET][..]), ("--wrap", 0, &[])] {
        let step = format!("case $* in *{refused}*) exit 1 ;; esac");
        builds_of("hdu1284", "no_fill.c", &source, &step, status, told);
    }
}

/// The stand-in wants a further flag for zeros, as Clang did before version 16.
#[test]
fn an_older_clang_builds_the_control_too() {
    let step = r#"case $* in *-enable-trivial-*) ;; *=zero*) exit 1 ;; esac
        for flag; do shift; case $flag in -enable-trivial-*) ;; *) set -- "$@" "$flag" ;; esac; done"#;
    let source = solution(ON_STACK);
    builds_of("hdu1284", "old_clang.c", &source, step, 1, &[NEVER_SET]);
}
