// Writing a recording while a run goes on. Every error names the file.
#pragma once

#include "core/run/run.h"

#define RECORDING_EXTENSION ".biotope"

typedef struct Recorder Recorder;

// Starts a finished experiment, which it borrows, and records tick 0. On failure there is no new
// file, and an old one is untouched; without `replace`, an old one is a failure.
Recorder *recorder_create(const char *path, const Experiment *experiment, uint32_t threads,
                          bool replace, Diagnostics *diagnostics);
// Goes on from the last tick of a recording. Refused while another process writes to it.
Recorder *recorder_resume(const char *path, uint32_t threads, Diagnostics *diagnostics);

// The run that is recorded. It lasts until the recorder is closed.
const Run *recorder_run(const Recorder *recorder);
// Steps the run and records what is due. After a failure, only close the recorder.
bool recorder_step(Recorder *recorder, Diagnostics *diagnostics);
// Stores the last tick, folds the recording into one file, and frees the recorder.
bool recorder_close(Recorder *recorder, Diagnostics *diagnostics);
