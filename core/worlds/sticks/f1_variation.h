// One try of an f1 operator. False if it found nothing to act on; even after true, the result may
// be invalid.
#pragma once

#include "core/worlds/sticks/f1_draft.h"
#include "core/worlds/sticks/variation.h"

// For the operators before MUTATE_NEURON, and for the rest.
bool f1_mutate_body(Draft *draft, F1Mutation mutation, const Variation *variation, Random *random);
bool f1_mutate_brain(Draft *draft, F1Mutation mutation, const Variation *variation, Random *random);
// Fills an empty draft.
void f1_cross(const char *first, const char *second, bool proportional, Random *random,
              Draft *child);

// After genes have gone: drops the links that they fed, and finds another source for each muscle
// that this leaves without any.
void f1_mend_links(Draft *draft, Random *random);

// Draws evenly among the things offered one by one, without a list of them.
typedef struct Lottery {
    Random *random;
    uint32_t offers;
} Lottery;

// Whether this offer replaces the winner so far.
static inline bool lottery_offer(Lottery *lottery) {
    return random_below(lottery->random, ++lottery->offers) == 0;
}
