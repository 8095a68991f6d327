// The moments of a run that the timeline points out.
#pragma once

#include "formats/recording/sample.h"

typedef enum MarkKind {
    MARK_INTERVENTION,
    MARK_EXTINCTION,
    MARK_BRANCH,
    MARK_BOOKMARK,
    MARK_KIND_COUNT,
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    int64_t tick;
    char *label;
} Mark;

// By tick. All zeros is none.
typedef LIST(Mark) Marks;

void marks_add(Marks *marks, MarkKind kind, int64_t tick, const char *label);
// Leaves out the additions at tick 0, which are the run's setting-up.
void marks_add_interventions(Marks *marks, const Experiment *experiment);
// Each is at the first sample with nobody alive.
void marks_add_extinctions(Marks *marks, const Samples *samples);
void marks_free(Marks *marks);

// The nearest mark after `tick` (way 1) or before it (way -1); or NULL.
const Mark *marks_beside(const Marks *marks, int64_t tick, int way);

// Such as "Set garden to false". The caller frees it.
char *mark_label_of(const Intervention *intervention, const WorldType *world);
