#include "core/worlds/cambrium/layer.h"

#include "core/worlds/cambrium/tally.h"
#include "core/worlds/cambrium/twins.h"

#include <math.h>

enum { LEAST_SIDE = 4 }; // so that the cells around one are all different

void layer_measure(Layer *layer, const double *radius) {
    double largest = 1;
    for (size_t i = 0; i < layer->members.count; i++) {
        largest = maths_max(radius[layer->members.items[i]], largest);
    }
    layer->largest_radius = largest;
}

// A row or a column, counted from far out so that cutting off the fraction rounds down.
TWINNED uint32_t cell_number(double cells) {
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

TWINNED void find_cells(const Layer *layer, const double *x, const double *y,
                        uint32_t *restrict cell_of) {
    const Layer shape = *layer;
    for (size_t i = 0; i < shape.members.count; i++) {
        const uint32_t body = shape.members.items[i];
        cell_of[i] = (cell_number(y[body] * shape.cells_in_a_unit) * shape.columns +
                      cell_number(x[body] * shape.cells_in_a_unit)) &
                     (shape.cell_count - 1);
    }
}

TWINNED void fill_slots(const uint32_t *bodies, size_t count, const double *x, const double *y,
                        const double *radius, float *restrict slot_x, float *restrict slot_y,
                        float *restrict reach) {
    for (size_t slot = 0; slot < count; slot++) {
        slot_x[slot] = (float)x[bodies[slot]];
        slot_y[slot] = (float)y[bodies[slot]];
        reach[slot] = layer_reach(slot_x[slot], slot_y[slot], (float)radius[bodies[slot]]);
    }
}

TWINNED void sort(Layer *layer, const double *x, const double *y, const double *radius,
                  Tuning tuning) {
    const size_t count = layer->members.count;
    find_cells(layer, x, y, layer->cell_of);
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
    fill_slots(layer->body, count, x, y, radius, layer->x, layer->y, layer->reach);
}
WIDE_TWIN(sort,
          (Layer * layer, const double *x, const double *y, const double *radius, Tuning tuning),
          (layer, x, y, radius, tuning))

void layer_sort(Layer *layer, const double *x, const double *y, const double *radius,
                Tuning tuning) {
    reserve(layer);
    // A little over the largest diameter, so that rounding never hides an overlap.
    layer->cells_in_a_unit = 1 / (2.001 * layer->largest_radius);
    TWIN(sort, tuning)(layer, x, y, radius, tuning);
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
