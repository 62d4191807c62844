// AcWing 80, dice sums: https://www.acwing.com/problem/content/76/
// Language: Java.
//
// The last die shows 1 to 6, and the others make up the rest of the total:
//
//     ways[dice][total] = ways[dice - 1][total - 1] + ... + ways[dice - 1][total - 6]
//
// O(n^2) time and memory. An int holds every count up to n = 13.
class Solution {
    public int[] numberOfDice(int n) {
        int[][] ways = new int[n + 1][6 * n + 1];
        // There is one way to throw no dice, and it totals 0.
        ways[0][0] = 1;
        for (int dice = 1; dice <= n; dice++) {
            for (int total = dice; total <= 6 * dice; total++) {
                for (int face = 1; face <= 6 && face <= total; face++) {
                    ways[dice][total] += ways[dice - 1][total - face];
                }
            }
        }
        // No total is below n.
        return java.util.Arrays.copyOfRange(ways[n], n, 6 * n + 1);
    }
}
