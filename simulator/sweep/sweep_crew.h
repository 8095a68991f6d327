// Does a sweep's runs side by side. Each has a process, so a crash takes no other with it.
#pragma once

#include "formats/sweep/sweep_folder.h"

typedef struct SweepWork {
    LIST(size_t) runs;  // those to do
    size_t done_before; // for the progress bar
    uint32_t at_once;   // at least 1
    uint32_t threads;   // of each run
} SweepWork;

// Keeps the folder's results up to date. An interrupt leaves runs missing, and so does an error,
// which is one of the machine, such as a full disk, and never that of a run.
bool sweep_crew_work(SweepFolder *folder, const SweepWork *work, Diagnostics *diagnostics);
