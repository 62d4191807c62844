// AcWing 80, dice sums: https://www.acwing.com/problem/content/76/
// Language: C++. The judge supplies the headers and `using namespace std`.
//
// Start from no dice and add one at a time: each throw so far goes on to six
// totals. Index i of the row for n dice counts the total n + i.
// O(n^2) time, O(n) memory. An int holds every count up to n = 13.
class Solution {
public:
    vector<int> numberOfDice(int n) {
        vector<int> throws(1, 1);
        for (int dice = 1; dice <= n; dice++) {
            vector<int> next(throws.size() + 5, 0);
            for (size_t i = 0; i < throws.size(); i++) {
                for (size_t face = 0; face < 6; face++) {
                    next[i + face] += throws[i];
                }
            }
            throws.swap(next);
        }
        return throws;
    }
};
