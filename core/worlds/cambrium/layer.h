// Some of a pond's bodies, sorted by square cells so that neighbours lie in a few runs of memory.
// The endless plane is wound onto a ring of cells, row after row: far bodies that share a cell are
// merely false candidates.
#pragma once

#include "core/base/maths.h"
#include "core/base/memory.h"
#include "core/worlds/cambrium/ball.h"

#include <stdint.h>

// Every array by slot may be read this far past its end.
enum { LANES = 8 };

typedef LIST(uint32_t) Indices;

typedef struct Layer {
    Indices members;
    double largest_radius;

    // The rest is from layer_sort().
    double cells_in_a_unit;
    uint32_t columns, cell_count; // powers of two
    Indices cell_start;           // by cell: its first slot; one more entry ends the last cell
    size_t capacity;
    // By slot. In single precision twice as many fit a vector.
    uint32_t *body, *cell;
    float *x, *y;
    float *reach;      // from layer_reach()
    uint32_t *color;   // left for the eyes to fill
    uint32_t *cell_of; // by member
    // From gaze_prepare(): a circle around each block of LANES slots.
    LIST(float) block_x, block_y, block_reach;
} Layer;

// The arrays are by body.
void layer_measure(Layer *layer, const double *energy);
void layer_sort(Layer *layer, Ball *balls, Tuning tuning);
void layer_free(Layer *layer);

#define SINGLE_SLACK 0x1p-20F

// A radius widened by more than single precision can be off at this place.
static inline float layer_reach(float x, float y, float radius) {
    return radius + (radius + __builtin_fabsf(x) + __builtin_fabsf(y)) * SINGLE_SLACK;
}

typedef struct Slots {
    uint32_t first, end;
} Slots;

// Walks over runs of slots, and meets no slot twice:
//
//     for (LayerWalk walk = layer_walk(layer, centre, reach); layer_next_run(layer, &walk);)
//         for (uint32_t slot = walk.run.first; slot < walk.run.end; slot++)
typedef struct LayerWalk {
    Slots run;
    uint32_t cell, width, rows_left;
    uint32_t wrapped; // cells of the last row that lay past the ring's end
} LayerWalk;

// Holds every body within `reach` on both axes.
LayerWalk layer_walk(const Layer *layer, Vector centre, double reach);
LayerWalk layer_walk_box(const Layer *layer, Vector low, Vector high);

static inline bool layer_next_run(const Layer *layer, LayerWalk *walk) {
    const uint32_t *start = layer->cell_start.items;
    if (walk->wrapped > 0) {
        walk->run = (Slots){0, start[walk->wrapped]};
        walk->wrapped = 0;
        return true;
    }
    if (walk->rows_left == 0) {
        return false;
    }
    const uint32_t first = walk->cell & (layer->cell_count - 1);
    const uint32_t end = first + walk->width;
    walk->wrapped = end > layer->cell_count ? end - layer->cell_count : 0;
    walk->run = (Slots){start[first], start[end - walk->wrapped]};
    walk->cell += layer->columns;
    walk->rows_left--;
    return true;
}
