// What the files that write a page need from it.
#pragma once

#include "formats/figures/page/page.h"
#include "formats/figures/page/typeface.h"

// How far the baseline lies below a text's middle, in ems: half the height of a capital.
#define BASELINE_DROP 0.35

// In points: the most that PDF readers show. cairo's SVG cannot replay a recording without bounds.
enum { MOST_PAGE_SIDE = 14400 };

struct Page {
    FigureStyle style;
    Vector size;
    Typeface *typeface;
    cairo_t *shapes; // on a recording surface
    LIST(PageText) texts;
};

// Shapes a text of the page. See typeface_shape().
PangoLayout *page_shape(const Page *page, const PageText *text);
// Paper and shapes, without the texts.
void page_paint_shapes(const Page *page, cairo_t *cairo);
void page_paint_texts(const Page *page, cairo_t *cairo);
// Turns cairo's SVG of the shapes into the whole figure.
void page_complete_svg(const Page *page, Text *svg);
