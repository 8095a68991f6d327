// Finds the fonts, and keeps lines of text as ready masks. Sizes here are in pixels.
#pragma once

#include "ui/draw.h"

typedef struct Fonts Fonts;

typedef struct TextRun {
    UiFont font;
    double size;
    const char *bytes;
    size_t length;
} TextRun;

Fonts *fonts_open(Diagnostics *diagnostics);
void fonts_close(Fonts *fonts);
int fonts_width(Fonts *fonts, TextRun run);
// Paints with the current source, from the left end and the middle of a capital's height.
void fonts_paint(Fonts *fonts, TextRun run, cairo_t *cairo, Vector at);
