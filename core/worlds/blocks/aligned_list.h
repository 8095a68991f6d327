// Lists that start on a cache line, so that no vector straddles two and no two threads share one.
#pragma once

#include "core/base/memory.h"

enum { CACHE_LINE = 64 };

void *aligned_moved(void *items, size_t count, size_t capacity, size_t size);

// As LIST_RESERVE, but it writes nothing if there is room, so other threads may be reading.
#define ALIGNED_RESERVE(list, needed)                                                              \
    do {                                                                                           \
        if ((needed) > (list)->capacity) {                                                         \
            (list)->capacity = (needed) + (needed) / 2;                                            \
            (list)->items = aligned_moved((list)->items, (list)->count, (list)->capacity,          \
                                          sizeof *(list)->items);                                  \
        }                                                                                          \
    } while (0)
