// How much memory a run takes, so that one too large is refused before the system ends it.
#pragma once

#include "core/run/experiment.h"

// Rough bytes for a finished experiment's world, with all that its interventions add, and a
// snapshot beside it, as taking a hash or a keyframe needs.
double footprint_of_run(const Experiment *experiment);

// Whether `copies` times `bytes` are to spare. If not, an error gives both figures.
bool footprint_fits(double bytes, size_t copies, Diagnostics *diagnostics);
// Whether this many runs of a finished experiment fit side by side.
bool run_fits_memory(const Experiment *experiment, size_t copies, Diagnostics *diagnostics);
// `threads`, where 0 is one for each processor, or fewer if that many such runs would not fit.
uint32_t footprint_limit_threads(const Experiment *experiment, uint32_t threads);
