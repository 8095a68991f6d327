// One tick of motion, and what receptors feel.
#pragma once

#include "core/worlds/sticks/lineup.h"

// What a figure's muscles did in a tick, each summed over them as shares of a full effort.
typedef struct Effort {
    double holding, working;
} Effort;

// Moves one figure alone, so figures can move in parallel. `signals` is by the model's neurons, and
// the muscles' are read; with NULL the muscles hold the body's own shape. Fences act here. Wrapping
// around is left to the caller.
Effort figure_step(Figure *figure, const Habitat *habitat, const double *signals);
Effort figure_step_with(Figure *figure, const Habitat *habitat, const double *signals,
                        Tuning tuning);

// A part of one figure that touches another figure.
typedef struct Touch {
    size_t figure, part, other;
} Touch;

typedef LIST(Touch) Touches;

// After all have stepped: pushes overlapping figures apart, and replaces `touches`, in an order
// that the figures alone fix.
void figures_collide(Figure *const *figures, const Lineup *lineup, Touches *touches);

typedef struct Surroundings {
    const Habitat *habitat;
    Figure *const *figures; // may hold the one that senses
    const double *energies; // by figure, for smell
    size_t count;
    const Lineup *lineup; // of the figures; with NULL a feeler tries them all
} Surroundings;

// Where a touch receptor's feeler points, with its range as length.
Vector3 figure_feeler(const Figure *figure, const Model *model, const ModelNeuron *neuron);
// Writes the signal of each receptor of the model from which the figure was made.
void figure_sense(const Figure *figure, const Model *model, const Surroundings *surroundings,
                  double energy_share, double *signals);
