// Sound figures in the order of their west edges, so that those near a place lie together.
#pragma once

#include "core/base/tuning.h"
#include "core/worlds/sticks/figure.h"

typedef struct Placed {
    Extent extent;
    double farthest_east; // of this figure and all before it
    size_t index;
} Placed;

// All zeros is an empty one.
typedef struct Lineup {
    LIST(Placed) placed; // ties are in the order of their indices
    LIST(Placed) unsorted;
    LIST(size_t) strip_ends;
} Lineup;

void lineup_build(Lineup *lineup, Figure *const *figures, size_t count, Tuning tuning);
void lineup_free(Lineup *lineup);
// The first place whose figure reaches as far east as `x`, or the count.
size_t lineup_first_reaching(const Lineup *lineup, double x);
