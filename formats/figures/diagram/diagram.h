// Network diagrams as pages and files.
#pragma once

#include "formats/figures/diagram/model.h"
#include "formats/figures/page/page.h"

// How a figure turned out, for its caption.
typedef struct DiagramOutcome {
    bool has_graph;
    bool has_labels;  // weights are written on the links of a graph
    bool has_matrix;  // beside or below a graph, or alone
    bool has_shading; // a matrix has no room for numbers, and shows weights by shade alone
    bool has_table;   // of a network that is a table
    bool has_letters; // its panels are lettered
} DiagramOutcome;

// Lays the figure out at its final size. NULL with an error if it cannot fit legibly. `outcome` may
// be NULL. The page borrows nothing from the diagram.
Page *diagram_page(const Diagram *diagram, const FigureStyle *style, DiagramOutcome *outcome,
                   Diagnostics *diagnostics);

// Gives the errors about the path that diagram_export() would, before the work is done.
bool diagram_check_path(const char *path, WriteMode mode, Diagnostics *diagnostics);
// The extension names the format: .pdf, .svg, .eps, .png, .dot (also .gv) or .graphml.
bool diagram_export(const Diagram *diagram, const FigureStyle *style, const char *path,
                    WriteMode mode, DiagramOutcome *outcome, Diagnostics *diagnostics);
