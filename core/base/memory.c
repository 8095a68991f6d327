#include "core/base/memory.h"

#include <stdint.h>
#include <stdio.h>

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
    void *block = calloc(1, byte_count(count, size));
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
