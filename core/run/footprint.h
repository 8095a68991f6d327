// How much memory a run takes, so that one too large is refused before the system ends it.
#pragma once

#include "core/run/experiment.h"

// Rough bytes for the world of a finished experiment, with all that its interventions add.
double footprint_of_world(const Experiment *experiment);
// The same with a snapshot beside it, as taking a hash or a keyframe needs.
double footprint_of_run(const Experiment *experiment);

// Whether `copies` times `bytes` are to spare. If not, an error gives both figures.
bool footprint_fits(double bytes, size_t copies, Diagnostics *diagnostics);
// Whether this many runs of a finished experiment fit side by side.
bool run_fits_memory(const Experiment *experiment, size_t copies, Diagnostics *diagnostics);
// `threads`, where 0 is one for each processor, or fewer if that many such runs would not fit.
uint32_t footprint_limit_threads(const Experiment *experiment, uint32_t threads);
