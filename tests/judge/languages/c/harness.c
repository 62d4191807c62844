// The harness for C, which ../defaults.sh describes. Build fills in the last line.
#include "JudgeHarness.h"

// As much as possible comes before the solution, out of reach of its macros. A list is
// never freed, as the solution may return a table of its own.
static FILE *judge_out;
static int judge_n, judge_size;

// No compiler turns a pointer into a double, so any other kind of list fails to build.
static void judge_write_number(double answer) { fprintf(judge_out, "%lld", (long long)answer); }

static void judge_write_ints(const int *items) {
    fputs("[", judge_out);
    for (int i = 0; i < judge_size; i++) fprintf(judge_out, "%s%d", i ? ", " : "", items[i]);
    fputs("]", judge_out);
}

static void judge_write_doubles(const double *items) {
    fputs("[", judge_out);
    for (int i = 0; i < judge_size; i++) fprintf(judge_out, "%s%.10g", i ? ", " : "", items[i]);
    fputs("]", judge_out);
}

#define JUDGE_WRITE(answer) _Generic((answer), \
    int *: judge_write_ints, const int *: judge_write_ints, \
    double *: judge_write_doubles, const double *: judge_write_doubles, \
    default: judge_write_number)(answer)

// The call for each type that problems.sh names. The brackets keep old C from taking a
// function that is missing for one that is declared elsewhere.
#define JUDGE_CALL_int(function) (function)(judge_n)
#define JUDGE_CALL_doubles(function) (function)(judge_n, &judge_size)
#ifdef JUDGE_LENGTH
static int judge_length(int n) { return JUDGE_LENGTH; }
#define JUDGE_CALL_ints(function) (judge_size = judge_length(judge_n), (function)(judge_n))
#else
#define JUDGE_CALL_ints JUDGE_CALL_doubles
#endif

void judge_fill_stack(void);

// If this were inlined, the function's tables would lie above the stack that junk.c fills.
__attribute__((noinline)) void judge_call(void);

// To list warnings, the user's main keeps its name, as only a main may end with no return.
#ifndef FOR_WARNINGS
#pragma push_macro("main")
#undef main
int main(int count, char **arguments) {
    if (getenv("HARNESS_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
    judge_out = fopen(arguments[count - 1], "a");
    while (scanf("%d", &judge_n) == 1) {
        judge_size = 0;
#ifdef JUDGE_FILL
        judge_fill_stack();
#endif
        judge_call();
        fputs("\n", judge_out);
        fflush(judge_out);
    }
}
#pragma pop_macro("main")
#endif
#include "Submitted.c"

void judge_call(void) { JUDGE_WRITE(JUDGE_CALL_RETURNS(FUNCTION)); }
