// The inside of a Recording, for the files of this folder.
#pragma once

#include "formats/recording/genotype_store.h"
#include "formats/recording/recording.h"

struct Recording {
    Database database;
    RecordingSummary summary;
    Experiment *experiment;
    Origin origin;
    int64_t reach; // ticks up to here can be sought, even if they are not yet committed
    char *experiment_text;
    Keyframes keyframes;
    LIST(int64_t) bridged; // the ticks of damaged keyframes that have been told of
    GenotypeCache genotypes;
};

// These work within the database's task in hand.

// Reads summary, experiment and the list of keyframes from the open database.
bool reader_load(Recording *recording);
// Returns false if there is none at this tick.
bool reader_sample(Recording *recording, int64_t tick, Sample *sample);
// The Run at a keyframe, or NULL. `*hash` is that of the state that was read.
Run *reader_run(Recording *recording, Keyframe keyframe, RunOptions options, uint64_t *hash);
// The same, but a state without its stored hash is a failure.
Run *reader_exact_run(Recording *recording, Keyframe keyframe, RunOptions options);
