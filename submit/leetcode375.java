// LeetCode 375: https://leetcode.com/problems/guess-number-higher-or-lower-ii/
// Language: Java.
//
// Interval DP. Pay for a guess k, then assume that the dearer side holds the number:
//
//     cost[lo][hi] = min over k of  k + max(cost[lo][k - 1], cost[k + 1][hi])
//
// A range of one number or none costs 0. O(n^3) time, O(n^2) memory.
class Solution {
    public int getMoneyAmount(int n) {
        // The guess k = n looks at row n + 1, for the empty range above it.
        int[][] cost = new int[n + 2][n + 1];
        // Short ranges first, as both sides of a guess are shorter than its range.
        for (int len = 2; len <= n; len++) {
            for (int lo = 1, hi = len; hi <= n; lo++, hi++) {
                int least = Integer.MAX_VALUE;
                for (int k = lo; k <= hi; k++) {
                    least = Math.min(least, k + Math.max(cost[lo][k - 1], cost[k + 1][hi]));
                }
                cost[lo][hi] = least;
            }
        }
        return cost[1][n];
    }
}
