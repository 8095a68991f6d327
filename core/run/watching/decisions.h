// What one creature sensed and decided in one step.
#pragma once

#include "core/network/evaluate.h"
#include "core/run/run.h"

typedef struct KeptDecision {
    Id subject;
    size_t network;
    NetworkState before; // stepping a copy once repeats the decision
    size_t chosen;
    bool tie;
} KeptDecision;

typedef LIST(KeptDecision) KeptDecisions;

// Steps the run from its tick T to T + 1, and keeps the creature's decisions in the order made.
// The list is empty if the creature is not alive at T, or dies before its turn.
KeptDecisions decisions_watch_step(Run *run, Id creature);
// The same for several creatures in one step. Their ids ascend, and `kept` has room for each.
void decisions_watch_many(Run *run, const Id *creatures, size_t count, KeptDecisions *kept);
void decisions_free(KeptDecisions *decisions);
