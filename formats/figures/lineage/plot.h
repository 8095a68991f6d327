// The marks of a family tree and of a Muller plot, for the window and for pages. They hold no text.
#pragma once

#include "core/worlds/scene.h"
#include "formats/figures/lineage/shares.h"
#include "formats/figures/lineage/tree_layout.h"

#include <cairo.h>

typedef enum PlotKind { PLOT_TREE, PLOT_MULLER, PLOT_KIND_COUNT } PlotKind;

// "tree" and "muller", ending with NULL.
extern const char *const PLOT_KIND_NAMES[];

// A lineage with all that takes long to work out for its plots. All zeros is an empty one.
typedef struct LineagePlot {
    Lineage lineage;
    LineageShares shares;
    TreeLines tree;
    uint8_t *shades; // for each band; never that of the band around it
} LineagePlot;

// Call it whenever the finished lineage has changed.
void lineage_plot_prepare(LineagePlot *plot);
void lineage_plot_free(LineagePlot *plot);

typedef struct PlotView {
    Box box;
    ChartAxis ticks;
    size_t marked; // the taxon whose line of descent stands out, or NOT_FOUND
    Color paper, ink;
    bool dark, greyscale;
    double line_width; // of the thinnest line
    double grain;      // details closer together than this are left out
} PlotView;

double plot_x(const PlotView *view, int64_t tick);
double plot_tick(const PlotView *view, double x);
Color plot_band_color(const LineagePlot *plot, const PlotView *view, size_t band);
// Saves cairo's state; end with cairo_restore().
void plot_clip(cairo_t *cairo, Box box, double margin);

double tree_row_y(const PlotView *view, const TreeRows *rows, size_t row);
void tree_paint(cairo_t *cairo, const LineagePlot *plot, const TreeRows *rows,
                const PlotView *view);
// The taxon whose dot is within `reach` of a point, or else the one that the line has there; or
// NOT_FOUND. `*origin` becomes the place of its dot.
size_t tree_pick(const LineagePlot *plot, const TreeRows *rows, const PlotView *view, Vector point,
                 double reach, Vector *origin);

void muller_paint(cairo_t *cairo, const LineagePlot *plot, const PlotView *view);
// The column nearest to a tick. The plot must have one.
size_t muller_column(const LineagePlot *plot, double tick);
size_t muller_pick(const LineagePlot *plot, const PlotView *view, Vector point); // a band
