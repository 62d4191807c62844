//! A case of C or C++ must also be right with zeros in the memory that it never set.

use crate::c_functions::counts;
use crate::common::read;
use crate::junk::{assert_with_both, on_junk, NEVER_SET};
use crate::source::{before_each_answer, solution, with_step};

pub const UNSIGNED: &str = "leetcode375/wrong_unsigned_minimum.cpp";

#[test]
fn junk_does_not_serve_as_infinity_in_any_kind_of_table() {
    for table in [
        "unsigned cost[1005][1005]",
        "unsigned cost[n + 2][n + 2]",
        "auto cost = new unsigned[205][205]",
    ] {
        let source = solution(UNSIGNED).replace("unsigned cost[205][205]", table);
        let told = ["input:    2\n", "printed:  0\n", NEVER_SET];
        assert_with_both("leetcode375", "infinity.cpp", &source, 1, &told);
    }
}

#[test]
fn junk_does_not_serve_as_true_on_any_site() {
    let step = "volatile int is_new[999], at = 9; if (!is_new[at]) abort();";
    let function = |source: String| with_step(&source, ") {", step);
    let cpp = |name| function(read(&format!("submit/{name}.cpp")));
    let c = |name| function(solution(&format!("{name}/right_function.c")));
    let program = before_each_answer(step);
    for (name, c, cpp) in [
        ("hdu1284", program.clone(), program),
        ("acwing80", function(counts()), cpp("acwing80")),
        ("lcr185", c("lcr185"), cpp("lcr185")),
        ("leetcode375", c("leetcode375"), cpp("leetcode375")),
    ] {
        assert_with_both(name, "flag.c", &c, 1, &[NEVER_SET]);
        assert_with_both(name, "flag.cpp", &cpp, 1, &[NEVER_SET]);
    }
}

/// The compilers make zero of this flag, unless they are asked to fill it. So the second build fails,
/// and a control with zeros would fail in the same way.
#[test]
fn a_flag_in_a_register_is_told_too() {
    let step = "if (is_first) count = 1, is_first = 0; n *= count;";
    let source = with_step(&before_each_answer(step), "(void) {", "int is_first;");
    assert_with_both("hdu1284", "register.c", &source, 1, &[NEVER_SET]);
}

/// Only the build with zeros fails, as the file takes the cell below its table for a flag.
#[test]
fn a_zero_from_outside_a_table_is_not_blamed_on_memory() {
    let step = "int *volatile block = malloc(8); int (*row)[1] = (void *)(block + 1);
        n += !(*row)[n - 2] && n == 1;";
    let source = before_each_answer(step);
    assert_with_both("hdu1284", "below.c", &source, 1, &["index -1 out of"]);
}

/// Zeros would make it fail at 2.
#[test]
fn a_file_that_fails_with_junk_is_shown_that_failure() {
    let source = on_junk("> 0 ? n == 4 : !*cell && n == 2", "n++;");
    let told = ["input:    4\n", NEVER_SET];
    assert_with_both("hdu1284", "junk_first.c", &source, 1, &told);
}
