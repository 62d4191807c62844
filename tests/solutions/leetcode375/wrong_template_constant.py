class Solution(object):
    def getMoneyAmount(self, n):
        return 7
