// Where a run stands, as `run`, `resume` and `info` report it.
#pragma once

#include "core/run/run.h"
#include "formats/recording/recording.h"
#include "formats/results/json.h"
#include "simulator/shared/table.h"

typedef struct Outcome {
    const Experiment *experiment;
    const char *path; // of the recording, or NULL
    uint64_t hash;
    Sample last;
} Outcome;

// Adds members to an open object.
void outcome_to_json(const Outcome *outcome, Json *json);
// Adds the member "origin", if this is a branch.
void origin_to_json(const Origin *origin, Json *json);
// Adds rows for the counts, the series and the hash.
void outcome_to_table(const Outcome *outcome, Table *table);
// Appends how many of the living descend from each founder, if the run can have several.
void outcome_append_lines(const Run *run, Text *out);
