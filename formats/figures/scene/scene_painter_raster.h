// A field of cells: crisp where they are large, and averaged where they are small.
#pragma once

#include "formats/figures/scene/scene_painter_pixels.h"

// `box` is where the whole raster lies in the context's user space.
void raster_paint_pixels(const Pixels *pixels, const Raster *raster, Box box);
// For any other target: the part of it in `area`, as an image.
void raster_paint_image(cairo_t *cairo, const Raster *raster, Box box, Box area);
