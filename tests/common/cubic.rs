/// The guessing game by the textbook O(n³) interval DP: `cubic(n)[lo][hi]` is the
/// cost of `lo..=hi`. It is the tests' oracle and the benchmark's baseline.
pub fn cubic(n: usize) -> Vec<Vec<u32>> {
    let mut cost = vec![vec![0; n + 1]; n + 2];
    for lo in (1..n).rev() {
        for hi in lo + 1..=n {
            let mut least = u32::MAX;
            for guess in lo..hi + 1 {
                least = least.min(guess as u32 + cost[lo][guess - 1].max(cost[guess + 1][hi]));
            }
            cost[lo][hi] = least;
        }
    }
    cost
}
