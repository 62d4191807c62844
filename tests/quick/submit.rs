//! The O(n²) paste against the binary. The long suite puts every paste through the judge.

use crate::common::{answers, binary, lines};

struct Solution;
include!("../../submit/leetcode375.rs");

#[test]
fn the_quadratic_guess_holds_past_the_judges_range() {
    let queries = Vec::from_iter((1..=200).chain([1023, 2500, 4000]));
    assert_eq!(
        lines(queries.iter().map(|&n| Solution::get_money_amount(n))),
        answers(&mut binary("leetcode375"), lines(&queries))
    );
}
