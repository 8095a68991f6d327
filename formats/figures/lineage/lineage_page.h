// A family tree or a Muller plot as a figure.
#pragma once

#include "formats/figures/lineage/plot.h"
#include "formats/figures/page/page.h"

typedef struct LineageFigure {
    PlotKind kind;
    ChartAxis ticks;
    size_t marked; // a taxon, or NOT_FOUND
} LineageFigure;

// Sizes and paints the page, and appends sentences on what it shows to the caption. False with an
// error if there is no room, or nothing to show.
bool lineage_page_paint(Page *page, const LineagePlot *plot, LineageFigure figure, Text *caption,
                        Diagnostics *diagnostics);
