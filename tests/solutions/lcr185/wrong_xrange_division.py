class Solution(object):
    def statisticsProbability(self, num):
        throws = [1]
        for _ in xrange(num):
            throws = [sum(throws[max(0, i - 5):i + 1]) for i in xrange(len(throws) + 5)]
        return [count / 6 ** num for count in throws]
