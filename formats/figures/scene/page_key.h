// The key of a chart or a scene on a page: swatches and their names, over as many lines as needed.
#pragma once

#include "formats/figures/page/page.h"

typedef enum SwatchKind { SWATCH_NONE, SWATCH_BOX, SWATCH_LINE, SWATCH_SCALE } SwatchKind;

enum { MOST_SCALE_STOPS = 17 };

typedef struct PageKeyEntry {
    SwatchKind kind; // none for a heading
    char *label;     // after the swatch; before a scale, whose low end it names
    bool bold;
    Color color;
    size_t pattern; // for use_dash_pattern() or paint_hatching()
    // Of a scale:
    char *high_label;
    Color stops[MOST_SCALE_STOPS];
    size_t stop_count;
} PageKeyEntry;

typedef LIST(PageKeyEntry) PageKey; // owns the labels

// Appends a scene's key, in the page's colours. Steps of a scale become one bar.
void page_key_add_scene(PageKey *key, const Scene *scene, const FigureStyle *style);
void page_key_free(PageKey *key);
// Each gives the height. A name that is wider than the key is broken into lines.
double page_key_height(Page *page, const PageKey *key, double width);
double page_key_paint(Page *page, const PageKey *key, Vector corner, double width);

enum { DASH_PATTERNS = 5, HATCHINGS = 3 };
// What tells lines, and areas, apart without colour. Pattern 0 is plain, and they repeat.
void use_dash_pattern(cairo_t *cairo, size_t pattern, double line_width);
// Within the present path, which it clears, over a fill of this colour.
void paint_hatching(cairo_t *cairo, size_t pattern, Color fill, double line_width);
// The width of a chart's lines.
double page_key_line_width(const FigureStyle *style);
