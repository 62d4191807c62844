# LCR 185, dice probabilities: https://leetcode.cn/problems/nge-tou-zi-de-dian-shu-lcof/
# Language: Python3.
#
# Count the throws for each total, adding one die at a time: each throw so far
# goes on to six totals. Dividing once, at the end, rounds only once.
# O(n^2) time, O(n) memory.
class Solution:
    def statisticsProbability(self, num: int) -> "list[float]":
        # With n dice, index i counts the total n + i.
        throws = [1]
        for _ in range(num):
            with_one_more = [0] * (len(throws) + 5)
            for i, count in enumerate(throws):
                for face in range(6):
                    with_one_more[i + face] += count
            throws = with_one_more
        all_throws = sum(throws)
        return [count / all_throws for count in throws]
