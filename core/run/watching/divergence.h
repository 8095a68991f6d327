// How two experiments differ, and two states of their worlds.
#pragma once

#include "core/run/run.h"

typedef struct SetupDifference {
    int64_t tick; // from which it counts
    char *a, *b;  // "seed 1", "set sunlight to 0.1"; NULL where that side has nothing for it
} SetupDifference;

typedef LIST(SetupDifference) SetupDifferences;

// Seed, parameters and interventions of two experiments in one world, by tick.
SetupDifferences setup_differences(const Experiment *a, const Experiment *b);
void setup_differences_free(SetupDifferences *differences);

typedef struct Discrepancy {
    const char *name; // "x", "energy"; static
    double a, b;
} Discrepancy;

typedef enum Presence { PRESENT_IN_BOTH, PRESENT_IN_A, PRESENT_IN_B } Presence;

typedef struct BodyDifference {
    Id id;
    const char *kind;
    Presence presence;
    bool genes_differ;
    LIST(Discrepancy) values; // of alive, x, y, heading, energy and children
    char *decisions[2];       // the first that differs, in words, in A and in B; or NULL
} BodyDifference;

typedef LIST(BodyDifference) BodyDifferences;
typedef LIST(Id) Ids;

// All bodies that differ, by id.
BodyDifferences bodies_compare(const World *a, const World *b);
// Replaces `shared` by the creatures that live in both: with one id, parent and tick of birth.
void bodies_shared(const World *a, const World *b, Ids *shared);
// Those among them that have come to differ in more than their genes.
BodyDifferences bodies_compare_shared(const World *a, const World *b, const Ids *shared);
// Steps both runs from the tick before, to fill in the decisions that led to the differences.
// Creatures that decided differently then come first.
void bodies_explain(BodyDifferences *differences, Run *a, Run *b);
void body_differences_free(BodyDifferences *differences);
