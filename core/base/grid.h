// A spatial grid: points sorted by cell, so that the neighbours of a place are a few runs of
// adjacent memory. The plane is folded onto the cells as onto a torus. That suits a wrapping world
// exactly, and an endless one too: far points that share a cell are merely false candidates.
#pragma once

#include "core/base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct GridShape {
    double cell_width, cell_height;
    uint32_t columns, rows;
} GridShape;

// All zeros is an empty grid. Slots are ordered by row, then column, then item.
typedef struct Grid {
    GridShape shape;
    size_t count, capacity, cell_capacity;
    double *x, *y;        // by slot
    uint32_t *item;       // by slot: the point's index in the arrays that it came from
    uint32_t *cell_start; // by cell: its first slot; one more entry ends the last cell
    uint32_t *cell_of;    // scratch
} Grid;

// Cells of at least this size that tile a field exactly, and are not far more than the points.
GridShape grid_shape_tiling(double width, double height, double cell_size, size_t count);

// Sorts the points (x[i], y[i]) for the `count` indices i in `items`; NULL means 0, 1, 2...
void grid_build(Grid *grid, GridShape shape, const double *x, const double *y,
                const uint32_t *items, size_t count);
void grid_free(Grid *grid);

// Walks over runs of slots that hold every point within `reach` on both axes, each slot once:
//
//     for (GridWalk walk = grid_walk(grid, centre, reach); grid_next_run(&walk);)
//         for (uint32_t slot = walk.first; slot < walk.end; slot++)
typedef struct GridWalk {
    uint32_t first, end;
    const Grid *grid;
    uint32_t row, rows_left, column, columns;
    bool in_wrapped_part;
} GridWalk;

GridWalk grid_walk(const Grid *grid, Vector centre, double reach);
bool grid_next_run(GridWalk *walk);

typedef struct SlotRun {
    uint32_t first, end;
} SlotRun;
