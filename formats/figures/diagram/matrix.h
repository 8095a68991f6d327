// The weight matrix of one panel, laid out at its final size. Lengths are in points.
#pragma once

#include "formats/figures/diagram/model.h"
#include "formats/figures/page/page.h"

typedef struct WeightMatrix WeightMatrix;

typedef struct MatrixRequest {
    Vector room;
    double full_weight; // gets the deepest shade
    bool alone;         // no graph shows the nodes' own numbers
    bool shaded;        // with no numbers in its cells
} MatrixRequest;

typedef struct MatrixFacts {
    Vector size;
    bool fits;
    bool is_squeezed;      // its text is small or turned, or it is cut into bands
    bool leaves_out_nodes; // that have no links
    bool skips_names;      // its cells are so small that only some rows and columns have one
} MatrixFacts;

// A matrix of numbers that is too wide goes on below, in bands that have only the rows they need.
// It measures text on the page, paints nothing, and borrows nothing.
WeightMatrix *weight_matrix_lay_out(Page *page, const DiagramPanel *panel, MatrixRequest request);
MatrixFacts weight_matrix_facts(const WeightMatrix *matrix);
void weight_matrix_paint(const WeightMatrix *matrix, Page *page, Vector corner);
void weight_matrix_free(WeightMatrix *matrix);

// A cell without its number, also for a legend. `share` is of the full weight.
void weight_matrix_paint_cell(Page *page, Box box, double share, Emphasis emphasis, bool shaded);
