// Fills the stack, and new memory on the heap, with the byte JUDGE_FILL. This builds as C and as
// C++. The linker's --wrap sends the solution's calls of NAME to __wrap_NAME, and calls the
// original __real_NAME.
#include <alloca.h>
#include <malloc.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>

// A right solution may take a large buffer for each query, and use only its start. To fill them
// all, as glibc's MALLOC_PERTURB_ does, would cost it seconds and gigabytes. So a run has this
// many bytes to fill, and a block gets a quarter of what is left at most.
static size_t budget = 16 << 20;

static void *filled(void *block, size_t start, size_t end) {
    if (block && start < end) {
        size_t size = end - start < budget / 4 ? end - start : budget / 4;
        memset((char *)block + start, JUDGE_FILL, size);
        budget -= size;
    }
    return block;
}

// A table's first rows lie deepest in the stack, so the junk must reach the far end of a roomy one.
// To fill it counts as the solution's CPU time, so only a run's first fill goes that deep.
enum { FIRST_FILL_BYTES = 4 << 20, LATER_FILL_BYTES = 1 << 20 };
static size_t stack_bytes = FIRST_FILL_BYTES;

// A run fills the stack only this often. That is enough for each call in a function's sweep, and
// keeps a user's far longer case cheap.
static int stack_fills = 256;

// A harness calls this just before each call of the function, whose frame then lands on junk. So it
// must leave nothing else on the stack, as the sanitizer's guards or a call to memset would.
__attribute__((noinline, no_sanitize("address", "undefined"))) void judge_fill_stack(void) {
    if (stack_fills == 0) return;
    stack_fills--;
    size_t count = stack_bytes / sizeof(uint64_t);
    volatile uint64_t *words = (volatile uint64_t *)alloca(stack_bytes);
    for (size_t i = 0; i < count; i++) words[i] = JUDGE_FILL * 0x0101010101010101u;
}

// This comes before the solution's static initialisers. The junk takes half of the stack at most,
// or it could overflow a small one.
__attribute__((constructor)) static void at_start(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur / 2 < stack_bytes) {
        stack_bytes = limit.rlim_cur / 2;
    }
    judge_fill_stack();
    if (stack_bytes > LATER_FILL_BYTES) stack_bytes = LATER_FILL_BYTES;
}

#ifdef __cplusplus
extern "C" {

// These are new, new[] and new (nothrow) [], by their names on a 64-bit system.
void *__real__Znwm(size_t size);
void *__wrap__Znwm(size_t size) { return filled(__real__Znwm(size), 0, size); }

void *__real__Znam(size_t size);
void *__wrap__Znam(size_t size) { return filled(__real__Znam(size), 0, size); }

void *__real__ZnamRKSt9nothrow_t(size_t size, void *tag);
void *__wrap__ZnamRKSt9nothrow_t(size_t size, void *tag) {
    return filled(__real__ZnamRKSt9nothrow_t(size, tag), 0, size);
}
#endif

// The C library overwrites 3 KB of that junk on its way here, which would be main's small tables.
int __real_main(int count, char **words, char **variables);
int __wrap_main(int count, char **words, char **variables) {
    judge_fill_stack();
    return __real_main(count, words, variables);
}

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) { return filled(__real_malloc(size), 0, size); }

void *__real_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size) {
    size_t kept = malloc_usable_size(block);
    return filled(__real_realloc(block, size), kept, size);
}

#ifdef __cplusplus
}
#endif
