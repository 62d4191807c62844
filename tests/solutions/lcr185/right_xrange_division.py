class Solution(object):
    def statisticsProbability(self, num):
        chances = [1.0 / 6] * 6
        for _ in xrange(num - 1):
            totals = xrange(len(chances) + 5)
            chances = [sum(chances[max(0, total - 5):total + 1]) / 6 for total in totals]
        return chances
