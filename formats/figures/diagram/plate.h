// One lettered part of a figure: a heading over a network's graph and matrix, or over a table.
#pragma once

#include "formats/figures/diagram/graph.h"
#include "formats/figures/diagram/matrix.h"
#include "formats/figures/diagram/word_table.h"

typedef enum PlateForm {
    PLATE_LABELS_OR_BOTH, // a labelled graph where every label is clear
    PLATE_LABELS,         // with as many labels as there is room for
    PLATE_BOTH,
    PLATE_NUMBERS,
    PLATE_GRAPH_AND_SHADES,
    PLATE_SHADES,
    PLATE_BARE_GRAPH,
} PlateForm;

typedef struct PlateRequest {
    PlateForm form;
    Vector room;
    bool may_grow;     // the figure has no set width, so a graph takes what it needs
    bool is_asked_for; // by name, so it is given even where another form would read better
    double full_weight;
    char letter; // or 0
} PlateRequest;

typedef struct Plate {
    PlateRequest request;
    const char *heading; // borrowed, or NULL
    bool fits;
    Vector size;
    double heading_height;
    Graph *graph;         // or NULL
    WeightMatrix *matrix; // or NULL
    Vector graph_corner, matrix_corner;
    bool has_labels, has_shading;
    WordTable table; // with no columns if there is none
} Plate;

// For the panel at `index`, or for the genes if that is past the last. It borrows the diagram.
Plate plate_lay_out(Page *page, const Diagram *diagram, size_t index, PlateRequest request);
void plate_paint(const Plate *plate, Page *page, Vector corner);
void plate_free(Plate *plate);

// Gives its height, and paints it if there is a corner.
double plate_heading(Page *page, char letter, const char *heading, double width,
                     const Vector *corner);
