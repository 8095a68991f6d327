// When a creature was born and died. Nothing stores that: ids rise, so the keyframes are bisected,
// and one interval between them is replayed.
#pragma once

#include "formats/recording/recording.h"

typedef struct Lifespan {
    int64_t birth;     // the first tick at which it is alive
    int64_t death;     // the first at which it no longer is; -1 if it lives at the last tick
    const char *cause; // of its death, one of the world's death_causes; else NULL
    Id killer;         // or 0
} Lifespan;

// False if it was cancelled; or with an error, as when no creature ever had this id. One that died
// in the tick of its birth has `death` equal to `birth`.
bool recording_lifespan(Recording *recording, Id id, SeekOptions options, Lifespan *lifespan,
                        Diagnostics *diagnostics);
// For the last error, which says that this creature is not alive at some tick: makes its hint the
// ticks when it was. Does nothing if no creature ever had the id.
void recording_hint_lifespan(Recording *recording, Id id, Diagnostics *diagnostics);
