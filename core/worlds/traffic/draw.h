#pragma once

#include "core/worlds/world.h"

Box traffic_bounds(const World *world);
void traffic_draw(const World *world, const Viewport *viewport, Scene *scene);
void traffic_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
void traffic_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);
