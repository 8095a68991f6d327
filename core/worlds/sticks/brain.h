// A model's neurons, compiled for running. wiring.h shows the same as a Network.
#pragma once

#include "core/base/random.h"
#include "core/worlds/observer.h"
#include "core/worlds/sticks/model.h"

typedef struct Brain Brain; // constant

Brain *brain_new(const Model *model);
void brain_free(Brain *brain);
int64_t brain_work(const Brain *brain); // of a step, in rough nanoseconds

// A brain's state is this many finite reals. Any finite values are safe to run from.
size_t brain_state_size(const Brain *brain);
// As at birth, with uniform noise within half of `noise` either way.
void brain_start(const Brain *brain, double *state, double noise, Random *random);

typedef struct BrainStep {
    double noise; // standard deviation, added to the outputs
    Random *random;
    Observer *observer; // is told the Decision; or NULL
    Id creature;
} BrainStep;

// `signals` is by the model's neurons. The step reads the receptors' and writes the muscles'.
void brain_step(const Brain *brain, double *state, double *signals, BrainStep step);
