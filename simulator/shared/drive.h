// Takes a run to its last tick, showing progress, and says what happened and what to type next.
#pragma once

#include "formats/recording/recorder.h"
#include "formats/results/json.h"
#include "formats/terminal/report.h"
#include "simulator/shared/progress.h"

// More work once the recording is closed, and more to report. Make it the first member of a struct.
typedef struct Sequel Sequel;
struct Sequel {
    bool (*run)(Sequel *sequel, Diagnostics *diagnostics); // false if it was cut short
    void (*to_json)(const Sequel *sequel, Json *json);     // adds members to an open object
    void (*to_text)(const Sequel *sequel, Text *out);
};

typedef struct Drive {
    Recorder *recorder; // or NULL, and then:
    Run *unrecorded;
    const char *path;  // of the recording, or NULL
    Progress progress; // begun before the run was made; holds the tick to reach
    bool json;
    const char *source; // the recording that this is a branch of, or NULL
    Sequel *sequel;     // or NULL
} Drive;

// Closes the recorder, or frees the run.
ExitStatus drive_to_end(Drive drive, Diagnostics *diagnostics);
