// A surface to paint on, which becomes the bytes of a PNG, SVG, PDF or EPS file. The same picture
// always gives the same bytes.
#pragma once

#include "core/worlds/scene.h"
#include "formats/disk/files.h"

#include <cairo.h>

// The path's extension names the format, and `pixels` matters only to PNG. `out` must last until
// canvas_finish().
cairo_t *canvas_begin(const char *path, Vector size, cairo_format_t pixels, Text *out);
// Frees the context. After success, `out` holds the whole file.
cairo_status_t canvas_finish(cairo_t *cairo, Text *out);

// Without its alpha, since EPS has no transparency.
void canvas_use_color(cairo_t *cairo, Color color);
