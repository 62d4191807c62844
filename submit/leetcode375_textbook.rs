// LeetCode 375: https://leetcode.com/problems/guess-number-higher-or-lower-ii/
// Language: Rust. leetcode375.rs has a faster method that builds on this one.
//
// Interval DP. Pay for a guess k, then assume that the dearer side holds the number:
//
//     cost[lo][hi] = min over k of  k + max(cost[lo][k - 1], cost[k + 1][hi])
//
// A range of one number or none costs 0. O(n^3) time, O(n^2) memory.
impl Solution {
    pub fn get_money_amount(n: i32) -> i32 {
        let n = n as usize;
        // The guess k = n looks at row n + 1, for the empty range above it.
        let mut cost = vec![vec![0; n + 1]; n + 2];
        // Short ranges first, as both sides of a guess are shorter than its range.
        for len in 2..=n {
            for hi in len..=n {
                let lo = hi + 1 - len;
                let mut least = i32::MAX;
                for k in lo..=hi {
                    least = least.min(k as i32 + cost[lo][k - 1].max(cost[k + 1][hi]));
                }
                cost[lo][hi] = least;
            }
        }
        cost[1][n]
    }
}
