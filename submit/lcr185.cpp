// LCR 185, dice probabilities: https://leetcode.cn/problems/nge-tou-zi-de-dian-shu-lcof/
// Language: C++. The judge supplies the headers and `using namespace std`.
//
// Count the throws for each total, adding one die at a time: each throw so far
// goes on to six totals. Dividing once, at the end, rounds only once.
// O(n^2) time, O(n) memory. The judge's 6^11 throws fit an int.
class Solution {
public:
    vector<double> statisticsProbability(int num) {
        // With n dice, index i counts the total n + i.
        vector<int> throws(1, 1);
        double all = 1;
        for (int dice = 1; dice <= num; dice++) {
            vector<int> next(throws.size() + 5, 0);
            for (size_t i = 0; i < throws.size(); i++) {
                for (size_t face = 0; face < 6; face++) {
                    next[i + face] += throws[i];
                }
            }
            throws.swap(next);
            all *= 6;
        }
        vector<double> probabilities;
        for (int count : throws) {
            probabilities.push_back(count / all);
        }
        return probabilities;
    }
};
