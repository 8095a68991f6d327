// Where two recordings of one world first differ.
#pragma once

#include "core/run/watching/divergence.h"
#include "formats/recording/recording.h"

typedef struct Parting {
    SetupDifferences setup;
    int64_t last_shared_tick; // the last that both have
    int64_t tick;             // the first at which the hashes differ; -1 if they agree throughout
    BodyDifferences bodies;   // at that tick
    // The first step, from this tick to the next, after which a creature that lived in both differs
    // in more than its genes; or -1.
    int64_t acting_tick;
    BodyDifferences actors; // at the end of that step
} Parting;

// False with an error, or if it was cancelled. Free the result either way.
bool recordings_part(Recording *a, Recording *b, SeekOptions options, Parting *parting,
                     Diagnostics *diagnostics);
void parting_free(Parting *parting);
