#include "viewer/playback/state_cache.h"

static size_t count_up_to(const StateCache *cache, int64_t tick) {
    size_t low = 0;
    size_t high = cache->states.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (cache->states.items[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const CachedState *state_cache_before(const StateCache *cache, int64_t tick) {
    const size_t count = count_up_to(cache, tick);
    return count == 0 ? NULL : &cache->states.items[count - 1];
}

bool state_cache_has(const StateCache *cache, int64_t tick) {
    const CachedState *state = state_cache_before(cache, tick);
    return state != NULL && state->tick == tick;
}

static void drop(StateCache *cache, size_t index) {
    cache->bytes -= cache->states.items[index].bytes;
    snapshot_free(&cache->states.items[index].snapshot);
    LIST_REMOVE(&cache->states, index);
}

// Tick 0 goes last: every founder has a genotype of its own, which makes it slow to read again.
static size_t oldest_to_drop(const StateCache *cache) {
    return cache->states.count > 1 && cache->states.items[0].tick == 0;
}

static void drop_farthest(StateCache *cache, int64_t focus) {
    const size_t last = cache->states.count - 1;
    const size_t first = oldest_to_drop(cache);
    const int64_t behind = focus - cache->states.items[first].tick;
    const int64_t ahead = cache->states.items[last].tick - focus;
    drop(cache, (cache->looks_back ? ahead <= 0 : behind > ahead) ? first : last);
}

void state_cache_drop_from(StateCache *cache, int64_t tick) {
    for (size_t kept = count_up_to(cache, tick - 1); cache->states.count > kept;) {
        drop(cache, cache->states.count - 1);
    }
}

void state_cache_keep_last(StateCache *cache, size_t count) {
    while (cache->states.count > count) {
        drop(cache, oldest_to_drop(cache));
    }
}

void state_cache_add(StateCache *cache, int64_t tick, Snapshot snapshot, int64_t focus) {
    const size_t bytes =
        snapshot_value_count(&snapshot) * sizeof(double) + snapshot.capacity * sizeof(Column);
    LIST_INSERT(&cache->states, count_up_to(cache, tick), (CachedState){tick, snapshot, bytes});
    cache->bytes += bytes;
    while (cache->bytes > cache->most_bytes) {
        drop_farthest(cache, focus);
    }
}

void state_cache_free(StateCache *cache) {
    state_cache_drop_from(cache, 0);
    LIST_FREE(&cache->states);
}
