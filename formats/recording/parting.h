// Where two recordings of one world first differ.
#pragma once

#include "formats/recording/recording.h"

// Gives the first tick at which the states' hashes differ, or -1 if they agree at every tick that
// both have. False with an error, or if it was cancelled.
bool recordings_parting_tick(Recording *a, Recording *b, SeekOptions options, int64_t *tick,
                             Diagnostics *diagnostics);
