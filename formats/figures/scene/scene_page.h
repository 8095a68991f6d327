// A scene in a box on a page, as it should look on paper.
#pragma once

#include "formats/figures/page/page.h"
#include "formats/figures/scene/scene_painter.h"

// Worlds and the painter reckon their finest detail in pixels, and print is finer than a screen.
enum { SCENE_DOTS_PER_POINT = 2 };

// Clipped to `area`, as vectors, and in grey if the page is. A clear background leaves the paper.
// Solids must have been through scene_project(). The key is not painted.
void scene_page_paint(Page *page, const Scene *scene, SceneTransform transform, Box area);
