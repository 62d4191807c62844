// The harness for C++, which ../defaults.sh describes. Build fills in the call.
#include "JudgeHarness.h"

// As much as possible comes before the solution, out of reach of its macros.
struct JudgeHarness {
    ofstream out;

    void write(int answer) { out << answer << endl; }

    template <class Item> void write(const vector<Item>& items) {
        out << setprecision(10) << '[';
        for (size_t i = 0; i < items.size(); i++) out << (i ? ", " : "") << items[i];
        out << ']' << endl;
    }

    template <class Answer> int judge_all(const char* file, Answer (*call)(int)) {
        if (getenv("HARNESS_UNBUFFERED")) {
            setvbuf(stdout, nullptr, _IONBF, 0);
            cout << unitbuf;
        }
        out.open(file, ios::app);
        for (int n; cin >> n;) write(call(n));
        return 0;
    }
};

void judge_fill_stack();

#include "Submitted.cpp"
#undef main
#ifdef JUDGE_UNDEFINE_INT
#undef int
#endif

// If this were inlined, the function's tables would lie above the stack that junk.c fills. It is a
// template so that the error for a missing class shows the plainer line below.
template <typename JudgeClass>
__attribute__((__noinline__)) RETURNS judge_ask(JudgeClass* judge_object, int judge_n) {
    return judge_object->FUNCTION(judge_n);
}

// The object is on the heap, as a table in it may be larger than the stack. Making it uses the
// stack, so that is filled afterwards.
RETURNS judge_call(int judge_n) {
    unique_ptr<CLASS> judge_object(new CLASS());
#ifdef JUDGE_FILL
    judge_fill_stack();
#endif
    return judge_ask(judge_object.get(), judge_n);
}

// To list warnings, the user's main keeps its name, as only a main may end with no return.
#ifndef FOR_WARNINGS
int main(int, char** judge_words) { return JudgeHarness().judge_all(judge_words[1], judge_call); }
#endif
