// A part of the field, from top to bottom, whose blocks one thread moves.
#pragma once

#include "core/worlds/blocks/aligned_list.h"
#include "core/worlds/blocks/block.h"

#include <stdatomic.h>

enum { MOST_STRIPS = 8 };

#define NO_TURN UINT32_MAX

typedef struct Turn {
    uint32_t block; // its index
    uint32_t after; // in other strips, the blocks before this one must have moved
} Turn;

// A child that has its parent's genotype until the turns are over.
typedef struct Mutant {
    uint32_t block;
    Traits traits;
    Genome *genome;
} Mutant;

// A number that other threads watch, on a cache line of its own.
typedef struct Beacon {
    char before[CACHE_LINE];
    _Atomic uint32_t value;
    char after[CACHE_LINE];
} Beacon;

typedef struct Death {
    Id block, killer;
    size_t cause;
} Death;

typedef struct Strip {
    LIST(Turn) turns; // oldest first, and then NO_TURN
    size_t turns_done;
    Sight sight;
    size_t seen; // blocks, in this tick: a measure of its work
    int64_t moves;
    LIST(Death) deaths;  // to be counted when the turns are over
    bool spares_the_old; // it has found this tick's deaths by age used up
    Beacon next;         // the first block whose turn is not over
    Beacon is_taken;     // by a thread
} Strip;

void strip_widen_sight(Strip *strip, size_t blocks);
void strip_free(Strip *strip);
