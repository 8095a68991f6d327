// Allocation that never returns NULL, and growing lists.
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Each ends the program with a message when memory runs out. Free the result with free().
__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resized(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_copied(const void *block, size_t count, size_t size);

#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed((count), sizeof(Type)))
#define RESIZE(array, count) ((array) = memory_resized((array), (count), sizeof *(array)))

// A growing array. All zeros is an empty list. The macros evaluate `list` more than once.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        size_t count, capacity;                                                                    \
    }

static inline void *list_reserved(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 4;
    return memory_resized(items, *capacity, size);
}

#define LIST_RESERVE(list, needed)                                                                 \
    ((list)->items =                                                                               \
         list_reserved((list)->items, &(list)->capacity, (needed), sizeof *(list)->items))

#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        LIST_RESERVE(list, (list)->count + 1);                                                     \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

#define LIST_INSERT(list, index, ...)                                                              \
    do {                                                                                           \
        const size_t list_place = (index);                                                         \
        LIST_RESERVE(list, (list)->count + 1);                                                     \
        memmove(&(list)->items[list_place + 1], &(list)->items[list_place],                        \
                ((list)->count - list_place) * sizeof *(list)->items);                             \
        (list)->items[list_place] = (__VA_ARGS__);                                                 \
        (list)->count++;                                                                           \
    } while (0)

#define LIST_REMOVE(list, index)                                                                   \
    do {                                                                                           \
        const size_t list_place = (index);                                                         \
        (list)->count--;                                                                           \
        memmove(&(list)->items[list_place], &(list)->items[list_place + 1],                        \
                ((list)->count - list_place) * sizeof *(list)->items);                             \
    } while (0)

#define LIST_FREE(list)                                                                            \
    do {                                                                                           \
        free((list)->items);                                                                       \
        (list)->items = NULL;                                                                      \
        (list)->count = (list)->capacity = 0;                                                      \
    } while (0)

// The index that a search gives when it finds nothing.
#define NOT_FOUND ((size_t)-1)
