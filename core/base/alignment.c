#include "core/base/alignment.h"

static size_t *unpaired(size_t count) {
    size_t *partners = NEW_ARRAY(size_t, count);
    for (size_t i = 0; i < count; i++) {
        partners[i] = NOT_FOUND;
    }
    return partners;
}

Pairing pairing_new(size_t before_count, size_t after_count) {
    return (Pairing){unpaired(before_count), unpaired(after_count)};
}

void pairing_join(Pairing pairing, size_t before, size_t after) {
    pairing.to_after[before] = after;
    pairing.to_before[after] = before;
}

void pairing_free(Pairing *pairing) {
    free(pairing->to_after);
    free(pairing->to_before);
    *pairing = (Pairing){0};
}

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

Pairing pairing_align(const uint8_t *likeness, size_t before_count, size_t after_count) {
    // The best sum for the items from each two places on.
    const size_t width = after_count + 1;
    uint32_t *best = NEW_ARRAY(uint32_t, (before_count + 1) * width);
    for (size_t i = before_count; i-- > 0;) {
        for (size_t j = after_count; j-- > 0;) {
            uint32_t *cell = &best[i * width + j];
            *cell = larger(larger(cell[1], cell[width]),
                           cell[width + 1] + likeness[i * after_count + j]);
        }
    }
    const Pairing pairing = pairing_new(before_count, after_count);
    for (size_t i = 0, j = 0; i < before_count && j < after_count;) {
        const uint32_t *cell = &best[i * width + j];
        const uint8_t own = likeness[i * after_count + j];
        if (own > 0 && *cell == cell[width + 1] + own) {
            pairing_join(pairing, i++, j++);
        } else if (*cell == cell[width]) {
            i++;
        } else {
            j++;
        }
    }
    free(best);
    return pairing;
}
