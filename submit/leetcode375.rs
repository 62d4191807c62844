// LeetCode 375: https://leetcode.com/problems/guess-number-higher-or-lower-ii/
// Language: Rust.
//
//     cost(lo, hi) = min over k of  k + max(cost(lo, k - 1), cost(k + 1, hi))
//
// As k grows, the left cost rises and the right cost falls. From the k where the
// left takes over, `split`, a larger guess only costs more. Below it, the cheapest
// k + cost(k + 1, hi) is a sliding-window minimum, kept in a monotone queue. With
// hi fixed and lo falling, `split` only falls. O(n^2) time and memory.
impl Solution {
    pub fn get_money_amount(n: i32) -> i32 {
        let n = n as usize;
        // Row hi, column lo holds cost(lo, hi). One number or none costs 0.
        let width = n + 1;
        let mut cost = vec![0; width * width];
        // `queue[head..tail]` holds (guess, its cost): guesses fall, costs rise.
        let mut queue = vec![(0, 0); n];
        for hi in 2..=n {
            let (shorter, row) = cost.split_at_mut(hi * width);
            let (mut head, mut tail, mut split) = (0, 0, hi);
            for lo in (1..hi).rev() {
                let guess_lo = lo as i32 + row[lo + 1];
                while head < tail && queue[tail - 1].1 >= guess_lo {
                    tail -= 1;
                }
                queue[tail] = (lo, guess_lo);
                tail += 1;
                // Is the left side dearer for the guess split - 1 too? It never is
                // for the guess lo, so the queue never empties.
                while shorter[(split - 2) * width + lo] > row[split] {
                    split -= 1;
                    if queue[head].0 == split {
                        head += 1;
                    }
                }
                let guess_split = split as i32 + shorter[(split - 1) * width + lo];
                row[lo] = guess_split.min(queue[head].1);
            }
        }
        cost[n * width + 1]
    }
}
