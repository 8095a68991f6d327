// Counter-based random draws. A stream is a function of its key alone, so no draw depends on the
// order in which creatures are handled, and a saved state needs no generator state.
#pragma once

#include "core/base/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t counter;
} Random;

// `purpose` is a world's own enum, and keeps one creature's draws for different things apart.
static inline Random random_stream(uint64_t seed, int64_t tick, int64_t creature,
                                   uint32_t purpose) {
    const uint64_t moment =
        hash_integer(hash_integer(hash_scramble(seed), (uint64_t)tick), purpose);
    return (Random){hash_integer(moment, (uint64_t)creature)};
}

static inline uint64_t random_bits(Random *random) {
    random->counter += HASH_STRIDE;
    return hash_scramble(random->counter);
}

// Uniform in [0, 1).
static inline double random_unit(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * random_unit(random);
}

static inline bool random_chance(Random *random, double chance) {
    return random_unit(random) < chance;
}

// Uniform in 0..count-1. The bias is below count / 2^64.
static inline uint32_t random_below(Random *random, uint32_t count) {
    const uint64_t bits = random_bits(random);
    return (uint32_t)(((bits >> 32) * count + (((bits & UINT32_MAX) * count) >> 32)) >> 32);
}

// Uniform in low..high, ends included.
static inline int32_t random_integer(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}

// -1 or +1.
static inline int32_t random_sign(Random *random) {
    return (random_bits(random) >> 63) != 0 ? -1 : 1;
}

// Mean 0, standard deviation 1.
double random_normal(Random *random);
