// Writing a recording while a run goes on. Every error names the file.
#pragma once

#include "core/run/run.h"

#define RECORDING_EXTENSION ".biotope"

typedef struct Recorder Recorder;
typedef struct Recording Recording;

// Starts a finished experiment, which it borrows, and records tick 0. On failure there is no new
// file, and an old one is untouched; without `replace`, an old one is a failure.
Recorder *recorder_create(const char *path, const Experiment *experiment, uint32_t threads,
                          bool replace, Diagnostics *diagnostics);
// Goes on from the last tick of a recording. Refused while another writes to it, or if it is
// damaged in its pages or its last keyframe.
Recorder *recorder_resume(const char *path, uint32_t threads, Diagnostics *diagnostics);

// The run that is recorded. It lasts until the recorder is closed.
const Run *recorder_run(const Recorder *recorder);
// Steps the run and records what is due, which is a commit at least every four seconds. A failure
// to write may show some steps later, and at the next commit at the latest. After one, only close
// the recorder.
bool recorder_step(Recorder *recorder, Diagnostics *diagnostics);
// The last tick that readers see.
int64_t recorder_committed_tick(const Recorder *recorder);
// Lets them see the run's tick, at the cost of a keyframe.
bool recorder_commit(Recorder *recorder, Diagnostics *diagnostics);

typedef enum InterventionResult {
    INTERVENTION_DONE,
    INTERVENTION_REFUSED,    // with an error, and nothing has changed
    INTERVENTION_NOT_STORED, // a failure of the recorder
} InterventionResult;

// Does a copy of the intervention at the run's tick, and commits. From then on the run has an
// experiment of its own.
InterventionResult recorder_intervene(Recorder *recorder, const Intervention *intervention,
                                      Diagnostics *diagnostics);
// The same for several in turn: all of them or none, with one commit.
InterventionResult recorder_intervene_all(Recorder *recorder, const Intervention *interventions,
                                          size_t count, Diagnostics *diagnostics);
// For a recomputed copy of a recording: takes over what that says of its branchings.
void recorder_copy_origins(Recorder *recorder, Recording *source, Diagnostics *diagnostics);
// Stores the last tick, folds the recording into one file, and frees the recorder.
bool recorder_close(Recorder *recorder, Diagnostics *diagnostics);
