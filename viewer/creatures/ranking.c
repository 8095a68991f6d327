#include "viewer/creatures/ranking.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

typedef struct Ranked {
    uint64_t key;
    size_t place;
} Ranked;

typedef struct RankedText {
    const char *text;
    size_t place;
    bool descending;
} RankedText;

// Keys are in the order of their numbers.
static uint64_t key_of(double number, bool descending) {
    const double turned = (descending ? -number : number) + 0.0; // no negative zero
    uint64_t bits;
    memcpy(&bits, &turned, sizeof bits);
    return isnan(number) ? UINT64_MAX : turned < 0 ? ~bits : bits | (UINT64_C(1) << 63);
}

// A radix sort between two arrays. Returns the one that holds the result.
static Ranked *sort_keys(Ranked *from, Ranked *to, size_t count) {
    uint64_t varying = 0;
    for (size_t i = 0; i < count; i++) {
        varying |= from[i].key ^ from[0].key;
    }
    for (int shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((varying >> shift) % DIGITS == 0) {
            continue;
        }
        size_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(from[i].key >> shift) % DIGITS + 1]++;
        }
        for (size_t digit = 0; digit < DIGITS; digit++) {
            starts[digit + 1] += starts[digit];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[(from[i].key >> shift) % DIGITS]++] = from[i];
        }
        Ranked *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

static int compare_texts(const void *first, const void *second) {
    const RankedText *a = first;
    const RankedText *b = second;
    const int order = a->text == NULL || b->text == NULL
                          ? (a->text == NULL) - (b->text == NULL)
                          : strcmp((a->descending ? b : a)->text, (a->descending ? a : b)->text);
    return order != 0 ? order : (a->place > b->place) - (a->place < b->place);
}

void ranking_sort(const World *world, const size_t *bodies, size_t count, const Facet *facet,
                  bool descending, size_t *order) {
    FacetReader reader = {.facet = facet};
    if (facet->field->type == FIELD_TEXT) {
        RankedText *texts = NEW_ARRAY(RankedText, count);
        for (size_t i = 0; i < count; i++) {
            const Body body = world->type->body(world, bodies[i]);
            texts[i] = (RankedText){facet_read(&reader, world, &body).text, i, descending};
        }
        qsort(texts, count, sizeof *texts, compare_texts);
        for (size_t i = 0; i < count; i++) {
            order[i] = texts[i].place;
        }
        free(texts);
        return;
    }
    Ranked *keys = NEW_ARRAY(Ranked, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, bodies[i]);
        const double number = facet_read(&reader, world, &body).number;
        const bool wraps = facet->field->type == FIELD_ANGLE && !isnan(number);
        keys[i] = (Ranked){key_of(wraps ? maths_wrap_angle(number) : number, descending), i};
    }
    const Ranked *sorted = sort_keys(keys, keys + count, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = sorted[i].place;
    }
    free(keys);
}
