// Carrying out interventions. For run.c, and for a recorder whose experiment gains one.
#pragma once

#include "core/run/run.h"

// Does the interventions of the run's tick. One that cannot be done adds an error.
void intervene(Run *run, Diagnostics *diagnostics);
// Does one more at the run's tick. A replay gives the same state if the experiment has it last
// among those of this tick. After an error a part of it may have been done.
void intervene_once(Run *run, const Intervention *intervention, Diagnostics *diagnostics);
// Brings parameters and seed to what the interventions up to this tick made them.
void intervene_catch_up(Run *run, int64_t tick);
