// One branch is an anecdote. This runs a world on from one state both with and without some
// changes, under many random futures, and estimates what the changes do.
#pragma once

#include "core/base/statistics.h"
#include "core/run/run.h"
#include "core/run/trials/replicates.h"

typedef enum Arm { ARM_ORIGINAL, ARM_BRANCH, ARM_COUNT } Arm;

typedef struct WhatIf {
    const Run *start;            // the original at the tick of the fork; only read
    const Intervention *changes; // done there in the branch, in this order
    size_t change_count;
    int64_t ticks; // how many more to run
    Id creature;   // the one to follow, or 0; one that a change adds lives in the branch alone
    size_t replicates;
    uint64_t seed; // after the changes, both arms of replicate i take replicate_seed(seed, i)
} WhatIf;

typedef struct Effect {
    const char *name; // "descendants", "alive", or a series' name; static
    bool of_creature; // else of the world
    // Over the replicates in which both arms have a value:
    double means[ARM_COUNT];
    Estimate difference; // branch minus original
    double adjusted_p;   // by Holm's method, over the effects that are not 0 in every replicate
    double *values[ARM_COUNT]; // one for each replicate; NaN for a mean over nobody
} Effect;

typedef struct WhatIfResult {
    size_t replicates;    // fewer than were asked for, if it was stopped
    bool futures_differ;  // false if chance played no part in any measure; every p is then NaN
    LIST(Effect) effects; // the creature's first, then the counts, then the world's series
} WhatIfResult;

// False with an error if a change cannot be done. Free the result either way.
bool what_if_run(const WhatIf *question, ReplicateOptions options, WhatIfResult *result,
                 Diagnostics *diagnostics);
// Whether both arms ended alike in it, in every replicate.
bool effect_is_absent(const Effect *effect);
// Whether it is more than chance, allowing for the number of effects that were looked at.
bool effect_is_clear(const Effect *effect);
void what_if_result_free(WhatIfResult *result);
// The first creature that the changes replace or remove, or else the first that they add; or 0.
Id what_if_subject(const Run *start, const Intervention *changes, size_t count);
