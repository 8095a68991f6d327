// States of a run, kept in memory so that going back need not begin at a keyframe.
#pragma once

#include "core/worlds/snapshot.h"

typedef struct CachedState {
    int64_t tick;
    Snapshot snapshot;
    size_t bytes;
} CachedState;

// Set `most_bytes`, and leave the rest zero.
typedef struct StateCache {
    size_t most_bytes, bytes;
    bool looks_back;          // states after the focus are then the first to go
    LIST(CachedState) states; // by tick
} StateCache;

// The last state at or before a tick, or NULL. It is valid until the next one is added.
const CachedState *state_cache_before(const StateCache *cache, int64_t tick);
bool state_cache_has(const StateCache *cache, int64_t tick);
// Takes the snapshot of a tick that is not there yet. Makes room by dropping the states farthest
// from `focus`, of which the new one may be one.
void state_cache_add(StateCache *cache, int64_t tick, Snapshot snapshot, int64_t focus);
void state_cache_drop_from(StateCache *cache, int64_t tick);
void state_cache_keep_last(StateCache *cache, size_t count);
void state_cache_free(StateCache *cache);
