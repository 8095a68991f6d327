// What trails.c keeps and trails_draw.c reads.
#pragma once

#include "core/run/watching/trails.h"

#include <stdatomic.h>

typedef struct Footprint {
    Id id;
    float x, y;
} Footprint;

struct Footprints {
    atomic_int references;
    int64_t tick;
    LIST(Footprint) bodies; // by id
};
