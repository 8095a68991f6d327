// Whom the summary under the pointer tells of.
#pragma once

#include "core/worlds/world.h"

typedef struct Hover {
    Vector pointer;
    Id held;      // the body that the pointer came to rest on; or 0
    double since; // in seconds
} Hover;

// A fast creature is gone before a tooltip is due, so the one that the pointer came to rest on is
// kept for a while. `picked` is the body under the pointer now, or 0.
Id hover_subject(Hover *hover, Vector pointer, Id picked, double time);
