// How two runs differ, for people and as JSON.
#pragma once

#include "formats/recording/parting.h"

typedef struct RunDifference {
    const Recording *recordings[2];
    Parting parting;
    Sample outcomes[2]; // at the last tick that both have
    uint64_t hashes[2]; // the same
} RunDifference;

void run_difference_to_text(const RunDifference *difference, Text *out);
void run_difference_to_json(const RunDifference *difference, Text *out);

typedef struct OutcomePair {
    const char *name;
    double a, b;
} OutcomePair;

// The counts, and then the world's series. Past the last, the name is NULL.
OutcomePair run_difference_outcome(const RunDifference *difference, size_t index);
