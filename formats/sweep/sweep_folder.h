// A sweep's folder: sweep.xml says what is to be run, and runs/ has a file for each run.
#pragma once

#include "core/base/statistics.h"
#include "core/run/trials/sweep.h"
#include "formats/recording/sample.h"

#define SWEEP_FILE "sweep.xml"

typedef enum SweepRunState { SWEEP_RUN_MISSING, SWEEP_RUN_DONE, SWEEP_RUN_FAILED } SweepRunState;

typedef struct SweepResult {
    SweepRunState state;
    uint64_t hash;            // if done: of the last state
    Sample last;              // if done; its tick is early if the world ended by its rules
    char *cause;              // if failed
    char program_version[16]; // of the Biotope that ran it
} SweepResult;

typedef struct SweepFolder {
    char *path;
    Sweep *sweep;         // finished
    uint64_t fingerprint; // of sweep.xml but for its count of seeds; each run's file repeats it
    SweepResult *results; // one for each run
} SweepFolder;

bool sweep_folder_recognise(const char *path);
// An error if the path is a pipe or a device, which could be read for ever: a folder may come from
// a stranger. It need not exist.
bool sweep_require_plain_file(const char *path, Diagnostics *diagnostics);
// With the results that are there, also while the sweep is under way. NULL after an error.
SweepFolder *sweep_folder_open(const char *path, Diagnostics *diagnostics);
void sweep_folder_free(SweepFolder *folder);

// Makes the folder, or finds the same sweep in it; several processes may do so at once. One
// that only has fewer seeds is extended. Another sweep there is an error, or is removed if
// `replaces`. Takes the finished sweep. It reads no results: all are missing until
// sweep_folder_read().
SweepFolder *sweep_folder_claim(const char *path, Sweep *sweep, bool replaces,
                                Diagnostics *diagnostics);
// Brings one run's result up to date. A file that is cut short or damaged counts as missing.
bool sweep_folder_read(SweepFolder *folder, size_t run, Diagnostics *diagnostics);

// Replaces `samples` with those of a run that is done: tick 0, each `sample-every`, and the last.
bool sweep_folder_samples(const SweepFolder *folder, size_t run, Samples *samples,
                          Diagnostics *diagnostics);
size_t sweep_folder_count(const SweepFolder *folder, SweepRunState state);
// Of a measure's last values, over those runs of a combination that are done.
Estimate sweep_folder_estimate(const SweepFolder *folder, size_t combination, size_t measure);
double sweep_measure_of(const Sample *sample, size_t measure);
