// Fills new memory on the heap with the byte JUDGE_FILL. This builds as C and as C++. The linker's
// --wrap sends the solution's calls of NAME to __wrap_NAME, and calls the original __real_NAME.
#include <malloc.h>
#include <string.h>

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
