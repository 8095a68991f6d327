// What outsiders see of a sticks world: its series, its bodies and its gene pool.
#pragma once

#include "core/worlds/sticks/measures.h"
#include "core/worlds/world.h"

enum { STICKS_SERIES_COUNT = 15 };

extern const Field STICKS_SERIES[STICKS_SERIES_COUNT];
extern const Field STICKS_BODY_VALUES[MEASURE_COUNT];

void sticks_measure(const World *world, double *series);
Body sticks_body(const World *world, size_t index);
GenePoolEntry sticks_gene_pool_entry(const World *world, size_t index);
