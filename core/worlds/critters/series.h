// What is measured in a Critters world.
#pragma once

#include "core/worlds/world.h"

enum { CRITTERS_SERIES_COUNT = 8 };

extern const Field CRITTERS_SERIES[CRITTERS_SERIES_COUNT];

void critters_measure(const World *world, double *series);
