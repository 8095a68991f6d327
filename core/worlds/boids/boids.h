// Boids, after Craig Reynolds: each steers by its neighbours alone, and flocks come of it.
#pragma once

#include "core/worlds/world.h"

extern const WorldType BOIDS;
