#include "core/worlds/sticks/selection.h"

#include "core/base/maths.h"

// Of the range of fitness: the odds of the best to be deleted, so that they are not quite 0.
#define LEAST_DELETION_SHARE 0.01

// An instance's odds are base + slope * scaled fitness, counted from `origin`.
typedef struct Wheel {
    double base, slope, origin;
} Wheel;

static const Wheel EVEN_WHEEL = {.base = 1};

static double odds_of(const PoolEntry *entry, Wheel wheel) {
    const double candidates = entry->instances > 0 ? (double)entry->instances : 1;
    return candidates * (wheel.base + wheel.slope * (entry->scaled_fitness - wheel.origin));
}

static double total_odds(const PoolEntry *entries, size_t count, Wheel wheel) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += odds_of(&entries[i], wheel);
    }
    return total;
}

static size_t spin(const PoolEntry *entries, size_t count, Wheel wheel, Random *random) {
    double total = total_odds(entries, count, wheel);
    if (total <= 0) {
        wheel = EVEN_WHEEL;
        total = total_odds(entries, count, wheel);
    }
    double left = random_unit(random) * total;
    size_t drawn = 0;
    for (size_t i = 0; i < count && left >= 0; i++) {
        const double odds = odds_of(&entries[i], wheel);
        drawn = odds > 0 ? i : drawn;
        left -= odds;
    }
    return drawn;
}

static Range fitness_range(const PoolEntry *entries, size_t count) {
    Range range = {.low = entries[0].scaled_fitness, .high = entries[0].scaled_fitness};
    for (size_t i = 1; i < count; i++) {
        range.low = maths_min(range.low, entries[i].scaled_fitness);
        range.high = maths_max(range.high, entries[i].scaled_fitness);
    }
    return range;
}

size_t selection_draw(const PoolEntry *entries, size_t count, Selection selection,
                      int32_t tournament_size, Random *random) {
    if (selection == SELECT_ROULETTE) {
        const double origin = maths_min(0, fitness_range(entries, count).low);
        return spin(entries, count, (Wheel){.slope = 1, .origin = origin}, random);
    }
    size_t winner = spin(entries, count, EVEN_WHEEL, random);
    for (int32_t round = 1; selection == SELECT_TOURNAMENT && round < tournament_size; round++) {
        const size_t rival = spin(entries, count, EVEN_WHEEL, random);
        winner = entries[rival].scaled_fitness > entries[winner].scaled_fitness ? rival : winner;
    }
    return winner;
}

// Of equals the oldest goes, so that neutral changes can spread. Scaling would make equals of all
// that lie below its threshold.
static size_t find_worst(const PoolEntry *entries, size_t count) {
    size_t worst = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].instances == 0) {
            return i;
        }
        worst = entries[i].fitness < entries[worst].fitness ? i : worst;
    }
    return worst;
}

size_t deletion_draw(const PoolEntry *entries, size_t count, Deletion deletion, Random *random) {
    if (deletion == DELETE_WORST) {
        return find_worst(entries, count);
    }
    if (deletion == DELETE_RANDOM) {
        return spin(entries, count, EVEN_WHEEL, random);
    }
    const Range range = fitness_range(entries, count);
    const Wheel wheel = {
        .base = LEAST_DELETION_SHARE * (range.high - range.low), .slope = -1, .origin = range.high};
    return spin(entries, count, wheel, random);
}
