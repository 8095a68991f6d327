// What a weight matrix holds: a row for each source, and a column for each target.
#pragma once

#include "formats/figures/diagram/model.h"

typedef struct MatrixLine {
    char *name;
    Emphasis emphasis;
    bool is_property; // a row of the targets' own numbers, such as thresholds
} MatrixLine;

typedef struct MatrixCell {
    char *text;    // NULL where there is no link; two links between the same nodes are both in it
    double weight; // their sum
    Emphasis emphasis;
} MatrixCell;

typedef struct MatrixCells {
    LIST(MatrixLine) rows, columns;
    MatrixCell *cells;
    bool leaves_out_nodes; // that have no links
} MatrixCells;

// A matrix that is `alone` also has what the nodes of a graph would show.
MatrixCells matrix_cells_new(const DiagramPanel *panel, bool alone);
void matrix_cells_free(MatrixCells *cells);

static inline MatrixCell *matrix_cell(const MatrixCells *cells, size_t row, size_t column) {
    return &cells->cells[row * cells->columns.count + column];
}
