// Finds in the background where the two runs part, and who first acts differently.
#pragma once

#include "viewer/twin/twin.h"

typedef struct PartingFinding {
    int64_t compared; // the last tick looked at; -1 before the first look
    int64_t tick;     // at which the states first differ; or -1
    int64_t acted;    // the step from it is the first in which a creature acts differently; or -1
    Id actor;         // the one that does
    bool is_final;    // more ticks would change nothing
} PartingFinding;

Lookout *lookout_new(void);
void lookout_free(Lookout *lookout); // accepts NULL
void lookout_update(Viewer *viewer, Diagnostics *diagnostics);
PartingFinding lookout_finding(const Lookout *lookout);
// One or two sentences.
void parting_describe(PartingFinding finding, Text *out);
