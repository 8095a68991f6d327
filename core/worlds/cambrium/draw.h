// What Cambrium looks like.
#pragma once

#include "core/worlds/world.h"

Box cambrium_bounds(const World *world);
void cambrium_draw(const World *world, const Viewport *viewport, Scene *scene);
void cambrium_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void cambrium_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
