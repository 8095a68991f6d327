// What Blocks looks like.
#pragma once

#include "core/worlds/world.h"

Box blocks_bounds(const World *world);
void blocks_draw(const World *world, const Viewport *viewport, Scene *scene);
void blocks_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void blocks_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
// The gap between two blocks, as they sense it.
double blocks_distance(const World *world, size_t from, size_t to);
