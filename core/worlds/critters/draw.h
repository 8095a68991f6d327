// What a Critters world looks like, and the path that one critter's genes trace.
#pragma once

#include "core/worlds/world.h"

Box critters_bounds(const World *world);
void critters_draw(const World *world, const Viewport *viewport, Scene *scene);
void critters_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void critters_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
