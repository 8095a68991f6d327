// Carrying out interventions. For run.c alone.
#pragma once

#include "core/run/run.h"

// Does the interventions of the run's tick. One that cannot be done adds an error.
void intervene(Run *run, Diagnostics *diagnostics);
// Brings parameters and seed to what the interventions up to this tick made them.
void intervene_catch_up(Run *run, int64_t tick);
