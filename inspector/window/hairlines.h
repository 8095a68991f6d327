// Thin curves, written straight into the pixels that cairo draws on. Stroking thousands of them
// with cairo takes several times as long.
#pragma once

#include "ui/camera.h"
#include "ui/draw.h"

typedef struct Hairlines {
    cairo_surface_t *surface;
    uint32_t *pixels;
    int32_t width, height, stride; // in pixels
    Vector origin;                 // the pixel of the world's origin
    double scale;                  // pixels to a unit of the world
} Hairlines;

// Only within a layer, as it knows no clip but the layer's edge. Draw nothing else until the end.
Hairlines hairlines_begin(Ui *ui, const Camera *camera);
// A chain of cubic Bezier curves, in the camera's world.
void hairlines_add(const Hairlines *lines, const Vector *points, size_t count, Color color);
void hairlines_end(const Hairlines *lines);
