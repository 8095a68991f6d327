// One tick: every boid decides from the state at its start, and then all move.
#pragma once

#include "core/worlds/world.h"

int64_t boids_step(World *world);
