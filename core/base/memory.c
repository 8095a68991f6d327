#include "core/base/memory.h"

#include <stdint.h>
#include <stdio.h>

// Up to this size glibc's malloc() takes from a quick cache, which its calloc() passes by.
enum { LARGEST_CACHED = 1024 };

static _Noreturn void run_out(void) {
    fputs("error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

static size_t byte_count(size_t count, size_t size) {
    if (size != 0 && count > PTRDIFF_MAX / size) {
        run_out();
    }
    return count * size > 0 ? count * size : 1;
}

void *memory_zeroed(size_t count, size_t size) {
    const size_t bytes = byte_count(count, size);
    if (bytes <= LARGEST_CACHED) {
        // Volatile, or the compiler would turn the two calls back into calloc().
        void *volatile small = memory_resized(NULL, count, size);
        return memset(small, 0, bytes);
    }
    void *block = calloc(1, bytes);
    if (block == NULL) {
        run_out();
    }
    return block;
}

void *memory_resized(void *block, size_t count, size_t size) {
    void *resized = realloc(block, byte_count(count, size));
    if (resized == NULL) {
        run_out();
    }
    return resized;
}

void *memory_copied(const void *block, size_t count, size_t size) {
    void *copy = memory_resized(NULL, count, size);
    if (count > 0) {
        memcpy(copy, block, count * size);
    }
    return copy;
}
