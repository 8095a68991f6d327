// What a Floys world measures.
#pragma once

#include "core/worlds/world.h"

enum { FLOYS_SERIES_COUNT = 31 };

extern const Field FLOYS_SERIES[FLOYS_SERIES_COUNT];

void floys_measure(const World *world, double *series);
