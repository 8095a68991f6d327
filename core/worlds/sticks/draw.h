// What the sticks world looks like.
#pragma once

#include "core/worlds/sticks/figure.h"
#include "core/worlds/world.h"

Box sticks_bounds(const World *world);
void sticks_draw(const World *world, const Viewport *viewport, Scene *scene);
void sticks_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene);
// Already projected, so it holds only shapes.
void sticks_portrait(const Genome *genome, const Viewport *viewport, Scene *scene);

// One body with this id, its surroundings and the key, for scene_project(). The place of the neuron
// `marked` stands out, unless that is NOT_FOUND.
void sticks_draw_alone(const Figure *figure, const Model *model, const Habitat *habitat, Id id,
                       size_t marked, const Viewport *viewport, Scene *scene);
