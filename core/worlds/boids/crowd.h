// The boids at the start of a tick, sorted into rows about as high as they see far, and along each
// row into narrow cells. So a few boids in adjacent slots have most of their neighbours in common,
// and those lie in about three runs of slots.
#pragma once

#include "core/base/grid.h"
#include "core/base/memory.h"
#include "core/base/pool.h"
#include "core/worlds/boids/genes.h"

#include <stdatomic.h>

// A boid as others see it. A place is a share of the field's side in 32 bits, so that differences
// wrap.
typedef struct Sighting {
    uint32_t x, y;
    int32_t course_x, course_y;
} Sighting;

typedef struct Crowd {
    uint32_t columns, rows;
    LIST(uint32_t) cell_start; // by cell: its first slot; one more entry ends the last cell
    // By slot:
    LIST(Sighting) sightings;
    LIST(uint32_t) body;
    // By body, on the way to their slots:
    LIST(Sighting) unsorted;
    LIST(uint32_t) cell;
    // Those of every boid, if all have the same; else NULL.
    const Instincts *common_instincts;
    // Rough nanoseconds for a boid that threads can share. It stands for the cost of every job:
    // were only some of them shared, the boids would go to and fro between caches.
    double job_cost;
} Crowd;

typedef struct Sky Sky;

// A job over the boids or their slots.
typedef struct Sorting {
    Job job;
    Sky *sky;
    atomic_bool *is_mixed;
} Sorting;

// With a margin. Cells suit the mean, so that a few far-sighted boids do not slow the rest.
double crowd_usual_reach(const Sky *sky);
// Fills sky->crowd. Returns about how many others a boid has within reach on both axes.
// `sight_batches` is that of squads.h.
double crowd_sort(Sky *sky, Job sight_batches);
void crowd_free(Crowd *crowd);

// Whether all have the same genes, and those steer simply.
static inline bool crowd_is_simple(const Crowd *crowd) {
    return crowd->common_instincts != NULL && crowd->common_instincts->steering == STEERING_SIMPLE;
}

// The row or column of a place, among `count`.
static inline uint32_t crowd_line(uint32_t place, uint32_t count) {
    return (uint32_t)(((uint64_t)place * count) >> 32);
}

static inline uint32_t crowd_cell(const Crowd *crowd, Sighting seen) {
    return crowd_line(seen.y, crowd->rows) * crowd->columns + crowd_line(seen.x, crowd->columns);
}

// Rows or columns, which may wrap past the last.
typedef struct Lines {
    uint32_t first, count;
} Lines;

// Those within `reach` of the places from `low` to `high`, among `count`.
static inline Lines crowd_lines_near(uint32_t low, uint32_t high, uint32_t reach, uint32_t count) {
    const uint64_t lap = (uint64_t)1 << 32;
    const uint32_t first = (uint32_t)(((lap + low - reach) * count) >> 32);
    const uint32_t spanned = (uint32_t)(((lap + high + reach) * count) >> 32) - first + 1;
    return spanned >= count ? (Lines){0, count}
                            : (Lines){first >= count ? first - count : first, spanned};
}
