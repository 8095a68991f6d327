// Whom a creature's senses take in, in worlds whose inputs sum over several bodies.
#pragma once

#include "core/worlds/world.h"

typedef struct SensedBody {
    Id id;
    const char *kind;         // as in Body; NULL for a living creature
    char how[KEY_LABEL_SIZE]; // the world's words: "seen by an eye"
} SensedBody;

typedef LIST(SensedBody) SensedBodies;

// As the world stands between two steps. Those with the same `how` are together, by id. Free the
// result with LIST_FREE.
SensedBodies sensed_bodies(const World *world, Id creature);
