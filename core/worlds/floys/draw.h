// What floys look like.
#pragma once

#include "core/worlds/world.h"

Box floys_bounds(const World *world);
void floys_draw(const World *world, const Viewport *viewport, Scene *scene);
void floys_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void floys_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
