// LCR 185, dice probabilities: https://leetcode.cn/problems/nge-tou-zi-de-dian-shu-lcof/
// Language: Rust.
//
// Count the throws for each total, adding one die at a time: each throw so far
// goes on to six totals. Dividing once, at the end, rounds only once.
// O(n^2) time, O(n) memory. The judge's 6^11 throws fit u32.
impl Solution {
    pub fn statistics_probability(num: i32) -> Vec<f64> {
        // With n dice, index i counts the total n + i.
        let mut throws: Vec<u32> = vec![1];
        for _ in 0..num {
            let mut next = vec![0; throws.len() + 5];
            for (i, count) in throws.iter().enumerate() {
                for reached in &mut next[i..i + 6] {
                    *reached += count;
                }
            }
            throws = next;
        }
        let all = 6f64.powi(num);
        throws.iter().map(|&count| f64::from(count) / all).collect()
    }
}
