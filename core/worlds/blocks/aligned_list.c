#include "core/worlds/blocks/aligned_list.h"

void *aligned_moved(void *items, size_t count, size_t capacity, size_t size) {
    void *moved = NULL;
    if (posix_memalign(&moved, CACHE_LINE, capacity * size) != 0) {
        return memory_resized(items, capacity, size); // which is only slower, or reports the lack
    }
    if (count > 0) {
        memcpy(moved, items, count * size);
    }
    free(items);
    return moved;
}
