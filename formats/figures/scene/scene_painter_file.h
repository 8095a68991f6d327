// A scene as a PNG, SVG or PDF file, as the path's extension says.
#pragma once

#include "formats/disk/files.h"
#include "formats/figures/scene/scene_painter.h"

// The height of the strip along the bottom of a picture that holds the scene's key; 0 without one.
double scene_file_key_height(const Scene *scene, Vector size);
// Paints what the file would hold, with its corner at the origin.
void scene_file_paint(cairo_t *cairo, const Scene *scene, SceneTransform transform, Vector size);
// `size` is in pixels for PNG, and in points for the others. Writes all or nothing.
bool scene_file_write(const Scene *scene, SceneTransform transform, Vector size, const char *path,
                      WriteMode mode, Diagnostics *diagnostics);
