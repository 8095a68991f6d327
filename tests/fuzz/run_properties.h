// What must hold of any experiment or state that has been accepted.
#pragma once

#include "core/run/run.h"

// `settings` is such as "plants=0 mutation=0.1", and must be legal.
void apply_settings(Experiment *experiment, const char *settings);
Experiment *experiment_with(const WorldType *world, const char *settings);

// It can be measured, listed and drawn, before and after a few steps.
void exercise_run(Run *run, int steps);
// If the finished experiment is small and starts, its state after a few steps loads again.
void check_experiment_runs(const Experiment *experiment);
