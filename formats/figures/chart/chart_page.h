// Charts for a paper: one below the other, over one axis of places.
#pragma once

#include "formats/figures/chart/chart.h"
#include "formats/figures/page/page.h"

// How many rows each heat map may have, so that this many charts fit the style's height.
size_t chart_page_most_rows(const FigureStyle *style, size_t chart_count);
// Sizes the page and paints at least one chart. No name is cut: false with an error if they do not
// fit.
bool chart_page_paint(Page *page, const Chart *charts, size_t count, ChartAxis ticks,
                      Diagnostics *diagnostics);
