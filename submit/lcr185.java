// LCR 185, dice probabilities: https://leetcode.cn/problems/nge-tou-zi-de-dian-shu-lcof/
// Language: Java.
//
// Count the throws for each total, adding one die at a time: each throw so far
// goes on to six totals. Dividing once, at the end, rounds only once.
// O(n^2) time, O(n) memory. The judge's 6^11 throws fit an int.
class Solution {
    public double[] statisticsProbability(int num) {
        // With n dice, index i counts the total n + i.
        int[] counts = {1};
        for (int dice = 1; dice <= num; dice++) {
            int[] next = new int[counts.length + 5];
            for (int i = 0; i < counts.length; i++) {
                for (int face = 0; face < 6; face++) {
                    next[i + face] += counts[i];
                }
            }
            counts = next;
        }
        double all = Math.pow(6, num);
        double[] probabilities = new double[counts.length];
        for (int i = 0; i < counts.length; i++) {
            probabilities[i] = counts[i] / all;
        }
        return probabilities;
    }
}
