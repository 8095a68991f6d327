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
    uint32_t *cell;       // by slot
    uint32_t *cell_start; // by cell: its first slot; one more entry ends the last cell
    uint32_t *cell_of;    // scratch
} Grid;

// Square cells for `count` points on an endless plane.
GridShape grid_shape_endless(double cell_size, size_t count);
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
// The same over a cell and the eight around it, which serves every point of that cell whose reach
// is less than a cell.
GridWalk grid_walk_around(const Grid *grid, uint32_t cell);
bool grid_next_run(GridWalk *walk);

typedef struct SlotRun {
    uint32_t first, end;
} SlotRun;

enum { GRID_MOST_RUNS_AHEAD = 5 };

size_t grid_runs_ahead_at_edge(const Grid *grid, uint32_t slot, SlotRun *runs);

// For listing pairs: the later slots of this slot's cell, and those of four of the eight cells
// around it. Over all slots, each pair of points less than a cell apart comes up once. Only for a
// shape from grid_shape_endless(). Returns the number of runs.
static inline size_t grid_runs_ahead(const Grid *grid, uint32_t slot, SlotRun *runs) {
    const uint32_t columns = grid->shape.columns;
    const uint32_t cell = grid->cell[slot];
    if (((cell + 1) & (columns - 1)) < 2) {
        return grid_runs_ahead_at_edge(grid, slot, runs);
    }
    const uint32_t below = (cell + columns) & (columns * grid->shape.rows - 1);
    runs[0] = (SlotRun){slot + 1, grid->cell_start[cell + 2]};
    runs[1] = (SlotRun){grid->cell_start[below - 1], grid->cell_start[below + 2]};
    return 2;
}
