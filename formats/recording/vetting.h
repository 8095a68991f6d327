// Making sure of an intervention before it changes a run that is being recorded.
#pragma once

#include "core/run/run.h"

// Whether it can be written and read back, fits into `experiment` at the run's tick, and works on a
// copy of the run. If so, `*vetted` is what a replay will read, for the caller to free.
bool intervention_vet(const Intervention *intervention, const Run *run,
                      const Experiment *experiment, Intervention *vetted, Diagnostics *diagnostics);
