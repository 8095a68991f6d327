// A figure at its final size, in points with y down. It is painted once, and can then become a
// file of any format, a preview, or a list of its texts.
#pragma once

#include "formats/disk/files.h"
#include "formats/figures/page/style.h"

#include <cairo.h>

// From one line of a paragraph to the next, as a multiple of the text's size.
#define PAGE_LINE_PITCH 1.25

typedef struct Page Page;

typedef enum TextAlign { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } TextAlign;

typedef struct TextLook {
    double size; // 0 for the style's
    Color color; // all zeros for the ink
    TextAlign align;
    bool bold, italic;
    bool turned; // reads upwards
} TextLook;

typedef struct PageText {
    char *text;
    Box box; // around its letters
    Vector at;
    TextLook look;
} PageText;

// NULL with an error if the style's font is not installed.
Page *page_new(const FigureStyle *style, Diagnostics *diagnostics);
void page_free(Page *page);
const FigureStyle *page_style(const Page *page);
// The family that its text is set in.
const char *page_font(const Page *page);
// It may be set at any time, and more than once.
void page_set_size(Page *page, Vector size);
Vector page_size(const Page *page);

// For shapes. A translation in force also moves the texts that are added, but must not scale them.
cairo_t *page_cairo(Page *page);
// One line of any UTF-8, with `at` on its middle. Texts lie over all shapes.
void page_text(Page *page, Vector at, const char *text, TextLook look);
double page_text_width(Page *page, const char *text, TextLook look);
// Breaks the text into lines at most `width` long, the first with its top at `corner`. Each gives
// the height of the lines.
double page_paragraph(Page *page, Vector corner, double width, const char *text, TextLook look);
double page_paragraph_height(Page *page, double width, const char *text, TextLook look);

const PageText *page_texts(const Page *page, size_t *count);
// Paints paper, shapes and texts, with the page's corner at the origin and a point to the unit.
void page_paint(const Page *page, cairo_t *cairo);

// A letter that had to come from another font is a warning, and one that no font has an error.
bool page_check_letters(const Page *page, Diagnostics *diagnostics);
// Whether the extension is .pdf, .svg, .eps or .png.
bool page_has_format(const char *path);
// The same page always gives the same bytes. Fonts are embedded, and text stays text. It checks the
// letters first.
bool page_write(const Page *page, const char *path, WriteMode mode, Diagnostics *diagnostics);
