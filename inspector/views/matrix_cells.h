// The part of the weight matrix that is in sight: where its cells are, and how they look.
#pragma once

#include "inspector/views/state.h"

typedef struct MatrixSheet {
    Rect cells; // the room for them, without the names
    Vector cell_size;
    double names_width;
    size_t first_column, columns, first_row, rows;
} MatrixSheet;

// Holds the view's corner within the matrix, after moving it to the chosen cell if it `reveals`.
MatrixSheet matrix_sheet(MatrixView *view, Rect rect);
// Empty for a cell that is out of sight.
Rect matrix_cell_rect(const MatrixView *view, MatrixSheet sheet, size_t from, size_t to);
bool matrix_cell_at(const MatrixView *view, MatrixSheet sheet, Vector point, size_t *from,
                    size_t *to);
void matrix_paint(const Inspector *inspector, const MatrixView *view, MatrixSheet sheet);
void matrix_show_scroll_bars(Ui *ui, MatrixView *view, MatrixSheet sheet);
