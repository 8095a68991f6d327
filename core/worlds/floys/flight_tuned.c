// Floys read each other from a compact copy, so each can move at once, on any thread. Which
// neighbour is nearer is a toss-up to the processor, so those choices are made without branches.
#include "core/worlds/floys/flight_tuned.h"

#include "core/worlds/floys/flight.h"
#include "core/worlds/floys/neighbours.h"

// So that the usual number of neighbours becomes a constant, and its loops unroll.
#define SPECIALISED static inline __attribute__((always_inline))

enum { USUAL_SLOTS = 2 };
// Half of a floy's neighbours are another thread's, so sharing pays only in a flock this many times
// as large as its work alone suggests.
enum { SHARING_CAUTION = 4 };
// In a flock that is too large for the cache or shared among threads, neighbours are fetched this
// many floys before their use.
enum { LEAST_TO_PREFETCH = 6000, PREFETCH_LEAD = 6 };

typedef struct Flock {
    Job job;
    Territory *territory;
    Sighting *sightings; // by row
    uint32_t *tracked;   // by row, then slot
} Flock;

// Row 0 stands for NO_FLOY: it is infinitely far away, and tracks nobody.
static inline size_t row_of(uint32_t floy) {
    return (uint32_t)(floy + 1);
}

static inline uint64_t pick(bool condition, uint64_t chosen, uint64_t otherwise) {
    return otherwise ^ ((chosen ^ otherwise) & (0 - (uint64_t)condition));
}

// Distances are never negative, so their bits are in the same order as they are.
static inline uint64_t order_of(double distance) {
    uint64_t bits = 0;
    memcpy(&bits, &distance, sizeof bits);
    return bits;
}

static inline double squared_distance(const Sighting *from, const Sighting *to) {
    const double x = to->place.x - from->place.x;
    const double y = to->place.y - from->place.y;
    return x * x + y * y;
}

static inline uint64_t remoteness(const Flock *flock, const Sighting *own, uint32_t other) {
    static const double BY_DIFFERENCE[] = {FELLOW_REMOTENESS, 0};
    const Sighting *seen = &flock->sightings[row_of(other)];
    return order_of(squared_distance(own, seen) + BY_DIFFERENCE[own->side != seen->side]);
}

SPECIALISED void swap_neighbour(const Flock *flock, uint32_t self, uint32_t *neighbours,
                                size_t slots) {
    const Sighting *own = &flock->sightings[row_of(self)];
    uint64_t best = NO_FLOY;
    uint64_t least = order_of(HUGE_VAL);
    uint64_t worst = 0;
    size_t worst_slot = 0;
    for (size_t slot = 0; slot < slots; slot++) {
        for (size_t i = 0; i < slots; i++) {
            const uint32_t heard = flock->tracked[row_of(neighbours[slot]) * slots + i];
            bool is_known = heard == self;
            for (size_t held = 0; held < slots; held++) {
                is_known |= neighbours[held] == heard;
            }
            const uint64_t how_remote = pick(is_known, UINT64_MAX, remoteness(flock, own, heard));
            best = pick(how_remote < least, heard, best);
            least = how_remote < least ? how_remote : least;
        }
        const uint64_t how_remote = remoteness(flock, own, neighbours[slot]);
        worst_slot = pick(how_remote > worst, slot, worst_slot);
        worst = how_remote > worst ? how_remote : worst;
    }
    neighbours[worst_slot] = (uint32_t)pick(least < worst, best, neighbours[worst_slot]);
}

SPECIALISED void choose_neighbours(const Flock *flock, uint32_t self, size_t slots,
                                   Random *random) {
    Floy *floy = &flock->territory->floys.items[self];
    uint32_t *neighbours = floy->flight.neighbours;
    if (random_chance(random, floy->genes->of[FLOY_FREE_WILL])) {
        for (size_t slot = 0; slot < slots; slot++) {
            neighbours[slot] = NO_FLOY;
        }
    } else if (flock->territory->rules.swaps) {
        swap_neighbour(flock, self, neighbours, slots);
    }
    bool has_room = false;
    for (size_t slot = 0; slot < slots; slot++) {
        has_room |= neighbours[slot] == NO_FLOY;
    }
    if (has_room) {
        floy_fill_neighbours(flock->territory, self, neighbours, random);
    }
}

// Counts the neighbours into the steering's inputs. Returns the nearest prey within a bite's reach.
SPECIALISED uint32_t sense(const Flock *flock, uint32_t self, size_t slots, double *inputs) {
    const Floy *floy = &flock->territory->floys.items[self];
    const Sighting *own = &flock->sightings[row_of(self)];
    const size_t stranger_far = pick(floy_attacks(flock->territory, floy), FAR_PREY, FAR_THREAT);
    // Adding 0 turns a reach of -0 into 0.
    uint64_t reach = order_of(flock->territory->rules.bite_reach + 0.0);
    uint64_t victim = NO_FLOY;
    for (size_t slot = 0; slot < slots; slot++) {
        const uint32_t neighbour = floy->flight.neighbours[slot];
        if (neighbour == NO_FLOY) {
            continue;
        }
        const Sighting *other = &flock->sightings[row_of(neighbour)];
        const double squared = squared_distance(own, other);
        const size_t far = pick(other->side == own->side, FAR_FELLOW, stranger_far);
        double *counts = &inputs[2 * (far + (squared < floy->genes->of[FLOY_CLOSENESS]))];
        counts[0] += sign_toward(own->place.x, other->place.x);
        counts[1] += sign_toward(own->place.y, other->place.y);
        const uint64_t how_far = pick(far == FAR_PREY, order_of(squared), UINT64_MAX);
        victim = pick(how_far < reach, neighbour, victim);
        reach = how_far < reach ? how_far : reach;
    }
    return (uint32_t)victim;
}

// In two stages, as only the neighbours' lists tell who their neighbours are.
SPECIALISED void prefetch(const Flock *flock, size_t soon, size_t slots) {
    for (size_t slot = 0; slot < slots; slot++) {
        const size_t later = row_of(flock->tracked[(soon + PREFETCH_LEAD) * slots + slot]);
        __builtin_prefetch(&flock->tracked[later * slots]);
        __builtin_prefetch(&flock->sightings[later]);
        const size_t row = row_of(flock->tracked[soon * slots + slot]);
        for (size_t i = 0; i < slots; i++) {
            __builtin_prefetch(&flock->sightings[row_of(flock->tracked[row * slots + i])]);
        }
    }
}

// Each stage runs over a batch, so that the processor can overlap the floys' long chains of work.
SPECIALISED void fly_batches(const Flock *flock, size_t first, size_t end, size_t slots) {
    enum { BATCH = 32 };
    Territory *territory = flock->territory;
    const size_t count = territory->floys.count;
    const World world = territory->world; // a copy, so that the tick is hashed only once
    for (; first < end; first += BATCH) {
        const size_t size = end - first < BATCH ? end - first : BATCH;
        Floy *floys = &territory->floys.items[first];
        bool lands[BATCH];
        double inputs[BATCH][STEERING_OUTPUT];
        memset(inputs, 0, size * sizeof *inputs);
        for (size_t i = 0; i < size; i++) {
            const size_t soon = first + i + PREFETCH_LEAD;
            if (count >= LEAST_TO_PREFETCH && soon + PREFETCH_LEAD <= count) {
                prefetch(flock, soon, slots);
            }
            Random random = world_random(&world, floys[i].id, DRAW_FLOY_TICK);
            choose_neighbours(flock, (uint32_t)(first + i), slots, &random);
            lands[i] = random_chance(&random, territory->rules.bite_chance);
        }
        for (size_t i = 0; i < size; i++) {
            const uint32_t victim = sense(flock, (uint32_t)(first + i), slots, inputs[i]);
            territory->victims.items[first + i] = (uint32_t)pick(lands[i], victim, NO_FLOY);
        }
        for (size_t i = 0; i < size; i++) {
            Floy *floy = &floys[i];
            const Vector output = floy_steer(floy->genes, inputs[i]);
            floy_pay_for_flight(territory, floy, floy_fly(territory, floy, output, &floy->flight));
        }
    }
}

static void fly_range(const Job *job, size_t first, size_t end) {
    const Flock *flock = (const Flock *)job;
    const size_t slots = (size_t)flock->territory->rules.neighbours;
    if (slots == USUAL_SLOTS) {
        fly_batches(flock, first, end, USUAL_SLOTS);
    } else {
        fly_batches(flock, first, end, slots);
    }
}

static void sight_range(const Job *job, size_t first, size_t end) {
    const Flock *flock = (const Flock *)job;
    const size_t slots = (size_t)flock->territory->rules.neighbours;
    for (size_t i = first; i < end; i++) {
        const Floy *floy = &flock->territory->floys.items[i];
        flock->sightings[i + 1] = (Sighting){floy->flight.place, floy->side};
        for (size_t slot = 0; slot < slots; slot++) {
            flock->tracked[(i + 1) * slots + slot] = floy->flight.neighbours[slot];
        }
    }
}

void floys_fly_tuned(Territory *territory) {
    const size_t count = territory->floys.count;
    const size_t slots = (size_t)territory->rules.neighbours;
    LIST_RESERVE(&territory->sightings, count + 1);
    LIST_RESERVE(&territory->tracked, (count + 1) * slots);
    Flock flock = {{sight_range}, territory, territory->sightings.items, territory->tracked.items};
    flock.sightings[0] = (Sighting){{HUGE_VAL, HUGE_VAL}, SIDE_LOCAL};
    for (size_t slot = 0; slot < slots; slot++) {
        flock.tracked[slot] = NO_FLOY;
    }
    // One cost for both jobs: were only one shared, the floys would go to and fro between caches.
    const double work = (double)floy_flight_work(&territory->rules) / SHARING_CAUTION;
    pool_run(territory->world.pool, &flock.job, count, work);
    flock.job.run = fly_range;
    pool_run(territory->world.pool, &flock.job, count, work);
}
