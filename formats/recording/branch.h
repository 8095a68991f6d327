// New recordings from old ones. The source is only read, and may still be growing. On failure there
// is no new file, and an old one is untouched; without `replace`, an old one is a failure.
#pragma once

#include "formats/recording/recorder.h"

typedef struct BranchPoint {
    const char *source;
    int64_t tick;
    // The source's interventions after `tick` are left out up to this tick, and kept beyond it.
    int64_t forget_until;
    // Done at the tick before the file takes its name, so that no branch is ever without them.
    const Intervention *changes;
    size_t change_count;
} BranchPoint;

// A stand-alone recording that equals the source up to the tick, and a recorder that goes on there.
Recorder *branch_create(const BranchPoint *point, const char *path, uint32_t threads, bool replace,
                        Diagnostics *diagnostics);
// Turns the source's experiment into the branch's.
void branch_forget_interventions(Experiment *experiment, const BranchPoint *point);
// A finished recording of all that the source has committed.
bool recording_save_copy(const char *source, const char *path, bool replace,
                         Diagnostics *diagnostics);
