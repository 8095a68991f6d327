// Putting boids and obstacles into the field, and the actions that move them about.
#pragma once

#include "core/worlds/world.h"

enum { BOIDS_MOST_OBSTACLES = 1000 };

extern const Action BOIDS_ACTIONS[];

bool boids_start(World *world, Diagnostics *diagnostics);
bool boids_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics);
bool boids_add_obstacle(World *world, size_t kind, Placement placement, Diagnostics *diagnostics);
bool boids_act(World *world, size_t action, Placement placement, Diagnostics *diagnostics);
