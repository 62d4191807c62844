//! A read outside a table may find junk too, but is not blamed on memory that was never set.

use crate::junk::{assert_with_both, NEVER_SET};
use crate::source::{assert_verdict, before_each_answer, saved, solution};

const NO_GUARD: &str = "acwing80/wrong_no_guard_on_face.cpp";
const BELOW_COIN: &str = "hdu1284/wrong_starts_below_coin.c";

#[test]
fn a_table_that_was_set_gets_its_error_and_no_hint() {
    let (dice, coins) = (solution(NO_GUARD), solution(BELOW_COIN));
    let chances = dice
        .replace("numberOfDice", "statisticsProbability")
        .replace("int ways", "double ways")
        .replace("<int>", "<double>")
        .replace("face];", "face] / 6;");
    for (name, file, source, line) in [
        ("acwing80", "no_guard.cpp", &dice, 9),
        ("lcr185", "no_guard.cpp", &chances, 9),
        ("hdu1284", "below_coin.c", &coins, 6),
    ] {
        let error = format!("{file}:{line}: index -1 out of bounds");
        assert_with_both(name, file, source, 1, &[&error]);
    }
}

/// GCC names the same slip in three ways, by what it can see of the table.
#[test]
fn an_error_that_names_no_index_is_put_plainly() {
    for (step, error) in [
        ("n += *(row + n + 3) + 9;", "load of address"),
        ("*(row + n + 3) = 1; n += 9;", "store to address"),
        (
            "int *volatile cells = row; n += cells[4] + 9;",
            "global-buffer-overflow",
        ),
    ] {
        let source = before_each_answer(step).replace("int n, count;", "int n, row[4];");
        let told = [error, " (an index outside its table)\n"];
        assert_verdict("hdu1284", &saved("glossed.c", source), 1, &told);
    }
}

/// Clang tells of an unsigned index by the addresses that it leads to.
#[test]
fn an_error_is_the_same_at_another_address() {
    let source = solution(BELOW_COIN)
        .replace("ways[32768] = {1}", "table[32768] = {1}, *ways = table")
        .replace("int sum", "size_t sum");
    let told = ["unsigned.c:6: "];
    assert_with_both("hdu1284", "unsigned.c", &source, 1, &told);
}

/// With zeros the first file has no error, and the second overflows on the same line but later.
#[test]
fn an_error_that_the_junk_causes_keeps_the_hint() {
    let count = solution("acwing80/wrong_count_never_set.c");
    let told = ["count.c:9: index -", NEVER_SET];
    assert_with_both("acwing80", "count.c", &count, 1, &told);
    let swapped = solution("hdu1284/wrong_swapped_loops.c")
        .replace("int n,", "int ways[32768]; ways[0] = 1; int n,");
    let told = ["swapped.c:8: signed integer overflow", NEVER_SET];
    assert_with_both("hdu1284", "swapped.c", &swapped, 1, &told);
}

#[test]
fn a_file_with_both_faults_is_told_of_its_index_and_then_of_its_table() {
    let both = before_each_answer("volatile int row[9]; count = row[n - 2]; n += row[8] != 0;");
    assert_with_both("hdu1284", "both.c", &both, 1, &["index -1 out of bounds"]);
    let mended = both.replace("n - 2", "n - 1");
    assert_with_both("hdu1284", "both.c", &mended, 1, &[NEVER_SET]);
}
