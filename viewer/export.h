// The scene at one tick as a picture file, with no window.
#pragma once

#include "formats/figures/scene_painter_file.h"
#include "formats/recording/recording.h"
#include "ui/window.h"
#include "viewer/sight.h"

// Without a size in `look`, the picture has the shape of the world.
bool export_scene(Recording *recording, int64_t tick, UiOptions look, Sight sight, const char *path,
                  WriteMode mode, Diagnostics *diagnostics);
