// The harness for C++, which ../defaults.sh describes. Build fills in the last line.
#include "JudgeHarness.h"

// As much as possible comes before the solution, out of reach of its macros.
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

// To list warnings, the user's main keeps its name, as only a main may end with no return.
#ifndef FOR_WARNINGS
int main(int, char** arguments) {
    if (getenv("HARNESS_UNBUFFERED")) {
        setvbuf(stdout, nullptr, _IONBF, 0);
        cout << unitbuf;
    }
    JudgeHarness harness;
    harness.out.open(arguments[1]);
    while (cin >> harness.n) harness.call();
}

#define main ma1n
#endif
#include "Submitted.cpp"

// The object is on the heap, as a table in it may be larger than the stack.
void JudgeHarness::call() { write(make_unique<CLASS>()->FUNCTION(n)); }
