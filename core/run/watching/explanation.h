// Why a creature did what it did in one step, network by network.
#pragma once

#include "core/network/flip.h"
#include "core/network/stages.h"
#include "core/run/watching/decisions.h"

// A subject that a network rated, of which the best is picked.
typedef struct RatedSubject {
    Id id;
    double score;
} RatedSubject;

// One question that was put to one network.
typedef struct Account {
    size_t network;
    Id subject;                    // the body that the inputs describe, or 0
    NetworkState before;           // with the inputs as sensed
    bool tie;                      // among choices, or among candidates
    StageFate fate;                // STAGE_ENDS for a network that is no stage
    LIST(RatedSubject) candidates; // the subject first, then its rivals; empty unless it rates them
    Reasons reasons;
    Flip by_input, by_weight; // `rival` counts from the second candidate
} Account;

typedef struct Explanation {
    LIST(Account) accounts; // in the order asked; a network that was not asked has none
    size_t main;            // the account that says most of what it did; NOT_FOUND without any
} Explanation;

// Whether its lone choice is a score for each subject, to be held against a threshold.
bool network_rates_subjects(const Network *network);

// The result borrows nothing, but its indices are those of `networks`.
Explanation explanation_new(const Networks *networks, const KeptDecisions *decisions);
void explanation_free(Explanation *explanation);
