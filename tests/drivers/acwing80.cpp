// Stands in for AcWing, which supplies these headers and calls the function.
#include <iostream>
#include <vector>
using namespace std;

// SUBMISSION

int main() {
    for (int n; cin >> n;) {
        vector<int> counts = Solution().numberOfDice(n);
        for (size_t i = 0; i < counts.size(); i++) {
            cout << (i == 0 ? "[" : ", ") << counts[i];
        }
        cout << "]\n";
    }
}
