// What is measured of the boids.
#pragma once

#include "core/worlds/world.h"

enum { BOIDS_SERIES_COUNT = 8 };

extern const Field BOIDS_SERIES[BOIDS_SERIES_COUNT];

void boids_measure(const World *world, double *series);
