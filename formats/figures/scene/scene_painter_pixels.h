// Shapes written straight to an image surface. Cairo turns each circle into a polygon first,
// which costs far more than a small circle's pixels do.
#pragma once

#include "formats/figures/scene/scene_painter.h"

typedef struct Pixels {
    cairo_surface_t *surface;
    uint32_t *data;
    ptrdiff_t stride;         // in pixels
    Box clip;                 // whole pixels
    SceneTransform from_user; // from the context's user space to pixels
} Pixels;

// Clips the context to the area and returns true if its pixels can then be written directly.
// Between cairo's drawing and ours, the caller flushes the surface or marks it as dirty.
bool pixels_open(Pixels *pixels, cairo_t *cairo, Box area);

// These take the context's user space. A ring with no inner radius is a disc.
void pixels_ring(const Pixels *pixels, Vector centre, double inner, double outer, Color color);
void pixels_glow(const Pixels *pixels, Vector centre, double radius, Color color);
// Has sharp edges, on the nearest pixels, and never fewer than one pixel.
void pixels_box(const Pixels *pixels, Box box, Color color);

typedef struct Path {
    const Vector *points;
    size_t count;
    SceneTransform transform; // to the context's user space
} Path;

// These return false, and draw nothing, for a polygon so large or a line so wide that it is better
// left to cairo. A line's alpha goes from `first_alpha` at its first point to that of its colour.
bool pixels_polygon(const Pixels *pixels, Path path, Color color);
bool pixels_line(const Pixels *pixels, Path path, double width, Color color, uint8_t first_alpha);
