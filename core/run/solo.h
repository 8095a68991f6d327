// An experiment for watching one creature by itself.
#pragma once

#include "core/run/experiment.h"

// A finished experiment with the world's solo_settings on top of `parameters`, which may be NULL
// for the defaults, and a copy of the genome added at the start. NULL after an error.
Experiment *experiment_solo(const Genome *genome, const Value *parameters, uint64_t seed,
                            Diagnostics *diagnostics);
