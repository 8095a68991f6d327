// Where two recordings of one world first differ.
#pragma once

#include "core/run/divergence.h"
#include "formats/recording/recording.h"

// Gives the first tick at which the states' hashes differ, or -1 if they agree at every tick that
// both have. False with an error, or if it was cancelled.
bool recordings_parting_tick(Recording *a, Recording *b, SeekOptions options, int64_t *tick,
                             Diagnostics *diagnostics);

typedef struct Parting {
    SetupDifferences setup;
    int64_t last_shared_tick; // the last that both have
    int64_t tick;             // as above
    BodyDifferences bodies;   // at that tick
    // The first step, from this tick to the next, after which a creature that lived in both differs
    // in more than its genes; or -1.
    int64_t acting_tick;
    BodyDifferences actors; // at the end of that step
} Parting;

// The same, with who acted differently. Free the result either way.
bool recordings_part(Recording *a, Recording *b, SeekOptions options, Parting *parting,
                     Diagnostics *diagnostics);
void parting_free(Parting *parting);
