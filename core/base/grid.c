#include "core/base/grid.h"

#include "core/base/memory.h"

#include <math.h>

enum { CELLS_FOR_A_POINT = 2 };

GridShape grid_shape_tiling(double width, double height, double cell_size, size_t count) {
    const double most_cells = CELLS_FOR_A_POINT * (double)count + 64;
    const double size = maths_max(cell_size, sqrt(width * height / most_cells));
    const uint32_t columns = (uint32_t)maths_clamp(width / size, 1, most_cells);
    const uint32_t rows = (uint32_t)maths_clamp(height / size, 1, most_cells);
    return (GridShape){width / columns, height / rows, columns, rows};
}

// The floor, held within what an integer can take.
static int64_t cell_number(double cells) {
    const double held = maths_clamp(cells, -0x1p60, 0x1p60);
    const int64_t truncated = (int64_t)held;
    return truncated - ((double)truncated > held);
}

static uint32_t folded(int64_t cell, uint32_t count) {
    if ((count & (count - 1)) == 0) {
        return (uint32_t)cell & (count - 1);
    }
    if (cell >= 0 && cell < count) {
        return (uint32_t)cell;
    }
    const int64_t rest = cell % count;
    return (uint32_t)(rest < 0 ? rest + count : rest);
}

static void reserve(Grid *grid, size_t count, size_t cells) {
    if (count > grid->capacity) {
        grid->capacity = count + count / 4;
        RESIZE(grid->x, grid->capacity);
        RESIZE(grid->y, grid->capacity);
        RESIZE(grid->item, grid->capacity);
        RESIZE(grid->cell_of, grid->capacity);
    }
    grid->cell_start =
        list_reserved(grid->cell_start, &grid->cell_capacity, cells + 1, sizeof *grid->cell_start);
}

void grid_build(Grid *grid, GridShape shape, const double *x, const double *y,
                const uint32_t *items, size_t count) {
    const size_t cells = (size_t)shape.columns * shape.rows;
    reserve(grid, count, cells);
    grid->shape = shape;
    grid->count = count;

    uint32_t *start = grid->cell_start;
    memset(start, 0, (cells + 1) * sizeof *start);
    const Vector scale = {1 / shape.cell_width, 1 / shape.cell_height};
    for (size_t i = 0; i < count; i++) {
        const size_t item = items != NULL ? items[i] : i;
        const uint32_t cell = folded(cell_number(y[item] * scale.y), shape.rows) * shape.columns +
                              folded(cell_number(x[item] * scale.x), shape.columns);
        grid->cell_of[i] = cell;
        start[cell]++;
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cells; cell++) {
        total += start[cell];
        start[cell] = total;
    }
    // Filling each cell from its end leaves `start` at its beginning.
    for (size_t i = count; i-- > 0;) {
        const uint32_t item = items != NULL ? items[i] : (uint32_t)i;
        const uint32_t slot = --start[grid->cell_of[i]];
        grid->item[slot] = item;
        grid->x[slot] = x[item];
        grid->y[slot] = y[item];
    }
}

void grid_free(Grid *grid) {
    free(grid->x);
    free(grid->y);
    free(grid->item);
    free(grid->cell_start);
    free(grid->cell_of);
    *grid = (Grid){0};
}

typedef struct CellRange {
    uint32_t first, count;
} CellRange;

static CellRange cells_within(double centre, double reach, double cell_size, uint32_t count) {
    // A hair wider, so that rounding never loses a point on the very edge.
    const double wider = reach + (reach + fabs(centre)) * 0x1p-40;
    const double scale = 1 / cell_size;
    const int64_t first = cell_number((centre - wider) * scale);
    const int64_t spanned = cell_number((centre + wider) * scale) - first + 1;
    if (spanned >= count) {
        return (CellRange){0, count};
    }
    return (CellRange){folded(first, count), (uint32_t)spanned};
}

static GridWalk walk_over(const Grid *grid, CellRange columns, CellRange rows) {
    return (GridWalk){.grid = grid,
                      .row = rows.first,
                      .rows_left = rows.count,
                      .column = columns.first,
                      .columns = columns.count};
}

GridWalk grid_walk(const Grid *grid, Vector centre, double reach) {
    if (grid->count == 0) {
        return (GridWalk){.grid = grid};
    }
    const GridShape *shape = &grid->shape;
    return walk_over(grid, cells_within(centre.x, reach, shape->cell_width, shape->columns),
                     cells_within(centre.y, reach, shape->cell_height, shape->rows));
}

bool grid_next_run(GridWalk *walk) {
    if (walk->rows_left == 0) {
        return false;
    }
    const GridShape *shape = &walk->grid->shape;
    const uint32_t *row = walk->grid->cell_start + (size_t)walk->row * shape->columns;
    const uint32_t past = walk->column + walk->columns;
    uint32_t rows_taken = 1;
    if (walk->columns == shape->columns) {
        // Whole rows lie end to end, and make one long run.
        rows_taken = shape->rows - walk->row;
        rows_taken = rows_taken < walk->rows_left ? rows_taken : walk->rows_left;
        walk->first = row[0];
        walk->end = row[(size_t)rows_taken * shape->columns];
    } else if (walk->in_wrapped_part) {
        walk->first = row[0];
        walk->end = row[past - shape->columns];
        walk->in_wrapped_part = false;
    } else {
        walk->in_wrapped_part = past > shape->columns;
        walk->first = row[walk->column];
        walk->end = row[walk->in_wrapped_part ? shape->columns : past];
        rows_taken = !walk->in_wrapped_part;
    }
    walk->rows_left -= rows_taken;
    walk->row = walk->row + rows_taken == shape->rows ? 0 : walk->row + rows_taken;
    return true;
}
