// A world's counts and series at one tick.
#pragma once

#include "core/run/run.h"

typedef struct Sample {
    int64_t tick;
    int64_t alive, births, deaths, mutations; // the last three since the start
    double series[MOST_SERIES];               // as WorldType.series describes them; may be NaN
} Sample;

// All zeros is an empty list.
typedef LIST(Sample) Samples;

Sample sample_take(const World *world);
