#include "core/worlds/cambrium/layer.h"

#include "core/worlds/cambrium/tally.h"

#include <math.h>

enum { LEAST_SIDE = 4 }; // so that the cells around one are all different

void layer_measure(Layer *layer, const double *energy) {
    // Four at a time, so that no comparison waits for the last.
    double largest[4] = {1, 1, 1, 1};
    const uint32_t *members = layer->members.items;
    size_t i = 0;
    for (; i + 4 <= layer->members.count; i += 4) {
        for (size_t lane = 0; lane < 4; lane++) {
            largest[lane] = maths_max(largest[lane], energy[members[i + lane]]);
        }
    }
    for (; i < layer->members.count; i++) {
        largest[0] = maths_max(largest[0], energy[members[i]]);
    }
    layer->largest_radius =
        sqrt(maths_max(maths_max(largest[0], largest[1]), maths_max(largest[2], largest[3])));
}

// A row or a column, counted from far out so that cutting off the fraction rounds down.
static uint32_t cell_number(double cells) {
    return (uint32_t)(int32_t)maths_clamp(cells + 0x1p30, 0, 0x1p31 - 1);
}

static void reserve(Layer *layer) {
    const size_t count = layer->members.count;
    layer->columns = LEAST_SIDE;
    layer->cell_count = LEAST_SIDE * LEAST_SIDE;
    while (layer->cell_count < count + count / 2) {
        layer->columns *= layer->columns * layer->columns == layer->cell_count ? 2 : 1;
        layer->cell_count *= 2;
    }
    LIST_RESERVE(&layer->cell_start, (size_t)layer->cell_count + 1);
    if (count + LANES > layer->capacity) {
        layer->capacity = count + count / 4 + LANES;
        RESIZE(layer->body, layer->capacity);
        RESIZE(layer->cell, layer->capacity);
        RESIZE(layer->x, layer->capacity);
        RESIZE(layer->y, layer->capacity);
        RESIZE(layer->reach, layer->capacity);
        RESIZE(layer->color, layer->capacity);
        RESIZE(layer->cell_of, layer->capacity);
    }
    for (size_t slot = count; slot < count + LANES; slot++) {
        layer->body[slot] = layer->color[slot] = 0;
        layer->x[slot] = layer->y[slot] = layer->reach[slot] = 0;
    }
}

#if TUNING_HAS_AVX2
// These two do as their namesakes below, and return how many are done.
TARGET_AVX2 static size_t find_cells_by_fours(Layer layer, Ball *balls) {
    size_t i = 0;
    for (; i + 4 <= layer.members.count; i += 4) {
        const FourPairs place =
            four_load(four_balls(balls, layer.members.items + i), offsetof(Ball, place));
        const __m128i column = _mm256_cvttpd_epi32(
            four_clamp(place.first * layer.cells_in_a_unit + 0x1p30, 0, 0x1p31 - 1));
        const __m128i row = _mm256_cvttpd_epi32(
            four_clamp(place.second * layer.cells_in_a_unit + 0x1p30, 0, 0x1p31 - 1));
        const __m128i cell =
            _mm_add_epi32(_mm_mullo_epi32(row, _mm_set1_epi32((int32_t)layer.columns)), column);
        _mm_storeu_si128((__m128i *)(layer.cell_of + i),
                         cell & _mm_set1_epi32((int32_t)(layer.cell_count - 1)));
    }
    return i;
}

TARGET_AVX2 static size_t fill_slots_by_fours(Layer layer, Ball *balls) {
    const __m128 sign = _mm_set1_ps(-0.0F);
    size_t slot = 0;
    for (; slot + 4 <= layer.members.count; slot += 4) {
        const FourBalls four = four_balls(balls, layer.body + slot);
        const FourPairs place = four_load(four, offsetof(Ball, place));
        const __m128 x = _mm256_cvtpd_ps(place.first);
        const __m128 y = _mm256_cvtpd_ps(place.second);
        const __m128 radius = _mm256_cvtpd_ps(four_load(four, offsetof(Ball, size)).first);
        _mm_storeu_ps(layer.x + slot, x);
        _mm_storeu_ps(layer.y + slot, y);
        _mm_storeu_ps(layer.reach + slot,
                      radius + (radius + _mm_andnot_ps(sign, x) + _mm_andnot_ps(sign, y)) *
                                   SINGLE_SLACK);
    }
    return slot;
}
#endif

static void find_cells(Layer layer, Ball *balls, Tuning tuning) {
    for (size_t i = DONE_BY_AVX2(tuning, find_cells_by_fours(layer, balls));
         i < layer.members.count; i++) {
        const Vector place = balls[layer.members.items[i]].place;
        layer.cell_of[i] = (cell_number(place.y * layer.cells_in_a_unit) * layer.columns +
                            cell_number(place.x * layer.cells_in_a_unit)) &
                           (layer.cell_count - 1);
    }
}

static void fill_slots(Layer layer, Ball *balls, Tuning tuning) {
    for (size_t slot = DONE_BY_AVX2(tuning, fill_slots_by_fours(layer, balls));
         slot < layer.members.count; slot++) {
        const Ball *ball = &balls[layer.body[slot]];
        layer.x[slot] = (float)ball->place.x;
        layer.y[slot] = (float)ball->place.y;
        layer.reach[slot] = layer_reach(layer.x[slot], layer.y[slot], (float)ball->size.radius);
    }
}

void layer_sort(Layer *layer, Ball *balls, Tuning tuning) {
    reserve(layer);
    // A little over the largest diameter, so that rounding never hides an overlap.
    layer->cells_in_a_unit = 1 / (2.001 * layer->largest_radius);
    const size_t count = layer->members.count;
    find_cells(*layer, balls, tuning);
    uint32_t *start = layer->cell_start.items;
    memset(start, 0, ((size_t)layer->cell_count + 1) * sizeof *start);
    for (size_t i = 0; i < count; i++) {
        start[layer->cell_of[i]]++;
    }
    tallies_accumulate(start, (size_t)layer->cell_count + 1, tuning);
    // Filling each cell from its end leaves `start` at its beginning.
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = layer->cell_of[i];
        const uint32_t slot = --start[cell];
        layer->body[slot] = layer->members.items[i];
        layer->cell[slot] = cell;
    }
    fill_slots(*layer, balls, tuning);
}

LayerWalk layer_walk(const Layer *layer, Vector centre, double reach) {
    // A hair wider, so that rounding never loses a body on the very edge.
    const double wider = reach + (reach + fabs(centre.x) + fabs(centre.y)) * 0x1p-40;
    return layer_walk_box(layer, (Vector){centre.x - wider, centre.y - wider},
                          (Vector){centre.x + wider, centre.y + wider});
}

LayerWalk layer_walk_box(const Layer *layer, Vector low, Vector high) {
    const uint32_t left = cell_number(low.x * layer->cells_in_a_unit);
    const uint32_t top = cell_number(low.y * layer->cells_in_a_unit);
    const uint32_t width = cell_number(high.x * layer->cells_in_a_unit) - left + 1;
    const uint32_t rows = cell_number(high.y * layer->cells_in_a_unit) - top + 1;
    const uint32_t corner = top * layer->columns + left;
    const uint64_t spanned = (uint64_t)(rows - 1) * layer->columns + width;
    if (width >= layer->columns) {
        // The rows join into one long run.
        return spanned >= layer->cell_count
                   ? (LayerWalk){.width = layer->cell_count, .rows_left = 1}
                   : (LayerWalk){.cell = corner, .width = (uint32_t)spanned, .rows_left = 1};
    }
    return (LayerWalk){.cell = corner,
                       .width = width,
                       .rows_left =
                           spanned > layer->cell_count ? layer->cell_count / layer->columns : rows};
}

void layer_free(Layer *layer) {
    LIST_FREE(&layer->members);
    LIST_FREE(&layer->cell_start);
    LIST_FREE(&layer->block_x);
    LIST_FREE(&layer->block_y);
    LIST_FREE(&layer->block_reach);
    free(layer->body);
    free(layer->cell);
    free(layer->x);
    free(layer->y);
    free(layer->reach);
    free(layer->color);
    free(layer->cell_of);
}
