// One scene, or several in rows, with their ticks, a key and a scale bar.
#pragma once

#include "formats/figures/scene/page_key.h"

typedef struct Strip {
    const int64_t *ticks;    // one for each panel
    const char *const *runs; // whose each panel is, if there are several runs; else NULL
    size_t count;
    size_t columns; // 0 to have them chosen
    double shape;   // a panel's width over its height
    PageKey key;
    // Set by strip_lay_out():
    Vector panel; // its size
} Strip;

// Sizes the panels and the page. False with an error if they would be too small.
bool strip_lay_out(Page *page, Strip *strip, Diagnostics *diagnostics);
Box strip_panel(const Page *page, const Strip *strip, size_t index);
// Paints all but the scenes, after them. `scale` is points to a unit of the world, and `unit` may
// be NULL. Appends the scale bar's length, as it is written under the scenes, to `bar`.
void strip_paint_labels(Page *page, const Strip *strip, double scale, const char *unit, Text *bar);
