// An experiment and its run, for tests of the core. Any error fails the test.
#pragma once

#include "core/run/run.h"

typedef struct Trial {
    Experiment *experiment;
    Run *run; // after trial_start()
} Trial;

// `settings` is such as "plants=0 mutation=0.1".
Trial trial_new(const char *world, uint64_t seed, const char *settings);
void trial_set(Trial *trial, const char *settings);
// Adds a creature at the start, and takes the genome.
void trial_add(Trial *trial, Genome *genome, Placement placement);
void trial_add_kind(Trial *trial, size_t body_kind, Placement placement);
void trial_start(Trial *trial, uint32_t threads);
// Starts on one thread if it has not started.
void trial_run_to(Trial *trial, int64_t tick);
double trial_series(const Trial *trial, const char *name);
Body trial_body(const Trial *trial, Id id);
void trial_free(Trial *trial);

// Both free the trial. The first requires this error from finishing or starting the experiment.
void trial_expect_no_start(Trial *trial, const char *message);
// Steps it on three threads beside the plain code, and requires the same hashes. `label` is for the
// message.
void trial_compare_paths(Trial *trial, int64_t ticks, const char *label);
