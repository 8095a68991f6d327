// Takes a run to its last tick, showing progress, and says what happened and what to type next.
#pragma once

#include "formats/recording/recorder.h"
#include "formats/report.h"
#include "simulator/progress.h"

typedef struct Drive {
    Recorder *recorder; // or NULL, and then:
    Run *unrecorded;
    const char *path;  // of the recording, or NULL
    Progress progress; // begun before the run was made; holds the tick to reach
    bool json;
} Drive;

// Closes the recorder, or frees the run.
ExitStatus drive_to_end(Drive drive, Diagnostics *diagnostics);
