// One run of a sweep, computed again into a recording, on a thread of its own.
#pragma once

#include "viewer/sweep/study.h"

typedef struct Rerun Rerun;

typedef enum RerunOutcome {
    RERUN_AGREES,  // with the sweep's hash
    RERUN_DIFFERS, // with an error; the recording is whole
    RERUN_UNKNOWN, // the sweep has no hash of this run
    RERUN_FAILED,  // with an error
} RerunOutcome;

// NULL with an error. It needs the study no longer.
Rerun *rerun_start(const Study *study, size_t run, const char *path, bool replace,
                   Diagnostics *diagnostics);
bool rerun_is_done(const Rerun *rerun);
double rerun_progress(const Rerun *rerun); // from 0 to 1
// Each waits for its end, and frees it.
RerunOutcome rerun_finish(Rerun *rerun, Diagnostics *diagnostics);
void rerun_cancel(Rerun *rerun);
