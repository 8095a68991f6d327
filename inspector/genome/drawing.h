// A genome's body, painted in a rectangle.
#pragma once

#include "core/worlds/genome.h"
#include "formats/figures/scene/scene_painter.h"
#include "ui/draw.h"

// Empty for a world without portraits. The caller frees it.
Scene portrait_scene(const Ui *ui, const Genome *genome);
SceneTransform portrait_fitting(const Scene *scene, Rect rect);
void portrait_paint_scene(Ui *ui, const Scene *scene, SceneTransform transform, Rect rect);
// All three in one.
void portrait_paint(Ui *ui, const Genome *genome, Rect rect);
