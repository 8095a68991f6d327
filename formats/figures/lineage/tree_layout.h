// A family tree as rows over time. A row is one line of descent: it goes on through the child whose
// clade lasts longest, and the other children begin rows of their own.
#pragma once

#include "core/run/lineage/lineage.h"
#include "formats/figures/chart/chart_axis.h"

typedef struct TreeLine {
    size_t head;   // its first taxon
    size_t parent; // the line that it leaves, or NOT_FOUND
    int64_t first, last;
    double weight;
} TreeLine;

typedef struct TreeLines {
    LIST(TreeLine) lines; // weightiest first, so a parent comes before its children
    size_t *line_of;      // for each taxon
    size_t *heir_of;      // for each taxon, the next on its line; or NOT_FOUND
} TreeLines;

TreeLines tree_lines_new(const Lineage *lineage);
void tree_lines_free(TreeLines *tree);

typedef struct TreeRow {
    size_t line;
    size_t parent;    // a row above it, or NOT_FOUND
    size_t marked_to; // its last taxon that the marked one descends from, or NOT_FOUND
} TreeRow;

typedef struct TreeRows {
    LIST(TreeRow) rows; // from the top, in an order in which no lines cross
    size_t candidates;  // lines that reach into the ticks
} TreeRows;

// The weightiest lines that reach into the ticks. Those that lead to the taxon `marked` (or
// NOT_FOUND) are always among them, even if they are more than `most_rows`.
TreeRows tree_rows_new(const Lineage *lineage, const TreeLines *tree, ChartAxis ticks,
                       size_t most_rows, size_t marked);
void tree_rows_free(TreeRows *rows);
