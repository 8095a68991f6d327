// A snapshot as the bytes of a keyframe, and back. docs/formats/recordings.md gives the layout.
#pragma once

#include "core/worlds/snapshot.h"

// Make this the first member of a struct that can find genotypes.
typedef struct GenotypeFinder GenotypeFinder;
struct GenotypeFinder {
    Genotype *(*find)(GenotypeFinder *finder, Id id); // borrowed, or NULL
};

// Replaces `*out`.
bool keyframe_encode(const Snapshot *snapshot, Text *out, Diagnostics *diagnostics);
// Trusts nothing. Adds to `snapshot`, which the caller frees even after an error.
bool keyframe_decode(const char *bytes, size_t length, GenotypeFinder *finder, Snapshot *snapshot,
                     Diagnostics *diagnostics);
