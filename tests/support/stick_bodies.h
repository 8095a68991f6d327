// Bodies of sticks for tests of their physics, made without a genotype.
#pragma once

#include "core/base/random.h"
#include "core/worlds/sticks/physics.h"

// Each returns the index of what it added, which has Framsticks' default properties.
size_t body_add_part(Model *model, Vector3 position);
size_t body_add_joint(Model *model, size_t first, size_t second);
// `host` is a joint or a part, as the class wants.
size_t body_add_neuron(Model *model, NeuronClass class_id, size_t host);

// Sticks of length 1 along x.
Model body_chain(size_t sticks);
// From a lone part to 16 parts, some with cycles, with every property drawn from its whole range.
Model body_random(Random *random);

enum { MOST_BODY_NEURONS = 64 };

// Now and then sets a signal to an extreme, which is the hardest that a brain can work a body.
void body_thrash(const Model *model, Random *random, double *signals);

// A model with its skeleton and one figure.
typedef struct Specimen {
    Model model;
    Skeleton *skeleton;
    Figure *figure;
} Specimen;

Specimen specimen_new(Model model, Vector3 foot, double heading); // takes the model
void specimen_run(Specimen *specimen, const Habitat *habitat, const double *signals, int ticks);
void specimen_free(Specimen *specimen);
