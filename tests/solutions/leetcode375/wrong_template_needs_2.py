class Solution(object):
    def getMoneyAmount(self, n):
        cost = [[0] * (n + 2) for _ in range(n) + [0]]
        for lo in range(n - 1, 0, -1):
            for hi in range(lo + 1, n + 1):
                cost[lo][hi] = min(k + max(cost[lo][k - 1], cost[k + 1][hi]) for k in range(lo, hi))
        return cost[1][n]
