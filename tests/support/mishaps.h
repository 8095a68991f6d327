// For the tests of what is left after a mishap.
#pragma once

#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

// All that two recordings of one run have in common, wherever each was stopped.
#define HISTORY_SQL                                                                                \
    "SELECT * FROM run; SELECT * FROM origins; SELECT * FROM interventions;"                       \
    "SELECT * FROM series; SELECT * FROM census"

// A small, lively run that lasts, with a sample every 5 ticks.
Experiment *lively_experiment(void);
// As `biotope verify`. Returns the last tick, or -1 with errors.
int64_t verified_ticks(const char *path, Diagnostics *diagnostics);

// The caller frees the text.
Text bytes_of_file(const char *path);
// In place and at once, and with any log or journal gone.
void put_recording(const char *path, const char *bytes, size_t length);
void remove_recording(const char *path);

// Takes from this process the right to write in the folder, even if it is root's.
void make_read_only(const Scratch *scratch);
void make_writable(const Scratch *scratch);
