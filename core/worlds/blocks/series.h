// What a recording keeps of a Blocks world at each sample.
#pragma once

#include "core/worlds/world.h"

enum { BLOCKS_SERIES_COUNT = 31 };

extern const Field BLOCKS_SERIES[BLOCKS_SERIES_COUNT];

void blocks_measure(const World *world, double *series);
