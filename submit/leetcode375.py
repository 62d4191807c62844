# LeetCode 375: https://leetcode.com/problems/guess-number-higher-or-lower-ii/
# Language: Python3.
#
# Interval DP. Pay for a guess k, then assume that the dearer side holds the number:
#
#     cost[lo][hi] = min over k of  k + max(cost[lo][k - 1], cost[k + 1][hi])
#
# A range of one number or none costs 0. No cost depends on n, so one table, filled
# once, answers every test. O(N^3) time and O(N^2) memory, for the largest n, N.
LARGEST_N = 200


def least_costs(n: int) -> "list[list[int]]":
    # The guess k = n looks at row n + 1, for the empty range above it.
    cost = [[0] * (n + 1) for _ in range(n + 2)]
    # Short ranges first, as both sides of a guess are shorter than its range.
    for length in range(2, n + 1):
        for lo in range(1, n - length + 2):
            hi = lo + length - 1
            # Guessing every number would pay less than this.
            least = n * n
            for k in range(lo, hi + 1):
                least = min(least, k + max(cost[lo][k - 1], cost[k + 1][hi]))
            cost[lo][hi] = least
    return cost


COST = least_costs(LARGEST_N)


class Solution:
    def getMoneyAmount(self, n: int) -> int:
        return COST[1][n]
