# AcWing 80, dice sums: https://www.acwing.com/problem/content/76/
# Language: Python 2 or Python 3. Python 2 has no type hints, so they are in a comment.
#
# Start from no dice and add one at a time: each throw so far goes on to six
# totals. Index i of the row for n dice counts the total n + i.
# O(n^2) time, O(n) memory.
class Solution:
    def numberOfDice(self, n):
        # type: (int) -> list[int]
        throws = [1]
        for _ in range(n):
            with_one_more = [0] * (len(throws) + 5)
            for i, count in enumerate(throws):
                for face in range(6):
                    with_one_more[i + face] += count
            throws = with_one_more
        return throws
