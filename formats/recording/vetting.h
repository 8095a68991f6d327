// Making sure of an intervention before it changes a run that is being recorded.
#pragma once

#include "core/run/run.h"

// Whether its text is within the limits of a file, as a reader of the recording will require.
bool experiment_can_be_stored(const Experiment *experiment, Diagnostics *diagnostics);

// Whether it can be written and read back, fits into `experiment` at the run's tick, and works on a
// copy of the run. If so, `*vetted` is what a replay will read, for the caller to free.
bool intervention_vet(const Intervention *intervention, const Run *run,
                      const Experiment *experiment, Intervention *vetted, Diagnostics *diagnostics);

// Interventions that follow each other within one tick.
typedef struct Batch {
    const Intervention *items;
    size_t count;
} Batch;

// The same for all at once, which costs about as much as for one. Returns an experiment that holds
// just what a replay will read of them, or NULL.
Experiment *batch_vet(Batch batch, const Run *run, const Experiment *experiment,
                      Diagnostics *diagnostics);
