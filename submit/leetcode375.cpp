// LeetCode 375: https://leetcode.com/problems/guess-number-higher-or-lower-ii/
// Language: C++. The judge supplies the headers and `using namespace std`.
//
// Interval DP. Pay for a guess k, then assume that the dearer side holds the number:
//
//     cost[lo][hi] = min over k of  k + max(cost[lo][k - 1], cost[k + 1][hi])
//
// A range of one number or none costs 0. O(n^3) time, O(n^2) memory.
class Solution {
public:
    int getMoneyAmount(int n) {
        vector<vector<int>> cost(n + 2, vector<int>(n + 1, 0));
        // Short ranges first, as both sides of a guess are shorter than its range.
        for (int len = 2; len <= n; len++) {
            for (int lo = 1, hi = len; hi <= n; lo++, hi++) {
                cost[lo][hi] = INT_MAX;
                for (int k = lo; k <= hi; k++) {
                    cost[lo][hi] = min(cost[lo][hi], k + max(cost[lo][k - 1], cost[k + 1][hi]));
                }
            }
        }
        return cost[1][n];
    }
};
