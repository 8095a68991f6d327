// What Blocks looks like.
#pragma once

#include "core/worlds/world.h"

Box blocks_bounds(const World *world);
void blocks_draw(const World *world, const Viewport *viewport, Scene *scene);
void blocks_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
