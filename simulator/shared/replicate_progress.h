// Progress of replicates on standard error, where that is a terminal; and Ctrl-C to stop them.
#pragma once

#include "core/run/trials/replicates.h"
#include "simulator/shared/progress.h"

typedef struct ReplicateProgress {
    ReplicateWatch watch; // for ReplicateOptions
    const char *unit;     // "replicates"
    Progress progress;    // call progress_hide() on it before printing anything else
} ReplicateProgress;

// Call interrupt_catch() first, for Ctrl-C to stop the work and not the program.
ReplicateProgress replicate_progress_start(const char *unit);
