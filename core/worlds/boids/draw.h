// How boids look.
#pragma once

#include "core/worlds/world.h"

Box boids_bounds(const World *world);
void boids_draw(const World *world, const Viewport *viewport, Scene *scene);
void boids_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void boids_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
