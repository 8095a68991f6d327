// A run's samples in bounded memory, however long it goes on.
#pragma once

#include "formats/recording/sample.h"

enum { MOST_SAMPLES = 1 << 15 };

// All zeros to begin with.
typedef struct Thinning {
    bool ends_loosely; // the last sample is there only because it is the last
} Thinning;

void history_cut(Samples *samples, Thinning *thinning, int64_t first_tick_lost);
// Adds the newest sample in the place of any at its tick or later. One that is not `regular` stays
// only until the next comes. A full list is halved, and keeps the spikes and dips of the
// population and of every series.
void history_add(Samples *samples, Thinning *thinning, const Sample *sample, bool regular);
