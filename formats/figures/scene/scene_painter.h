// Paints a scene with cairo, for windows and exports alike.
#pragma once

#include "core/worlds/scene.h"

#include <cairo.h>

// From world units to the cairo context's user space: place = point * scale + offset.
typedef struct SceneTransform {
    double scale;
    Vector offset;
} SceneTransform;

// Shows all of `world`, as large as it can be and centred in `area`.
SceneTransform scene_transform_fitting(Box world, Box area);
Vector scene_transform_apply(SceneTransform transform, Vector point);
Vector scene_transform_invert(SceneTransform transform, Vector place);
Box scene_transform_box(SceneTransform transform, Box box);
// What a world should draw for this area, in the original palette.
Viewport scene_transform_viewport(SceneTransform transform, Box area, bool dark);

void scene_set_color(cairo_t *cairo, Color color); // as cairo's source

// Fills `area` with the scene's background, unless that is clear, and paints the shapes, clipped to
// the area. The context's state is left as it was.
//
// On an image surface, all but large polygons and wide lines are written straight to the pixels,
// which is several times faster and keeps boxes sharp, provided that the context is not turned or
// stretched and its clip is one rectangle. The key is not painted.
void scene_paint(cairo_t *cairo, const Scene *scene, SceneTransform transform, Box area);
