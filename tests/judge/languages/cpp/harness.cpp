// Stands in for a judge: supplies the imports, calls the function for each n on stdin,
// and writes what it returns to the file that it is given.
#include <bits/stdc++.h>
using namespace std;

// All that can be is written before the solution, out of reach of its macros.
struct JudgeHarness {
    int n = 0;
    ofstream out;

    void call();
    void write(int answer) { out << answer << endl; }
    void write(const vector<int>& answer) { write_list(answer); }
    void write(const vector<double>& answer) { write_list(answer); }

    template <class Item> void write_list(const vector<Item>& items) {
        out << setprecision(10) << '[';
        for (size_t i = 0; i < items.size(); i++) out << (i ? ", " : "") << items[i];
        out << ']' << endl;
    }
};

int main(int, char** arguments) {
    JudgeHarness harness;
    harness.out.open(arguments[1]);
    while (cin >> harness.n) harness.call();
}

#define main demo_main
#include "Submitted.cpp"

// On the heap, as a table in the object may be larger than the stack.
void JudgeHarness::call() { write(make_unique<Solution>()->FUNCTION(n)); }
