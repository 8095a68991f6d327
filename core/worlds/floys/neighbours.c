#include "core/worlds/floys/neighbours.h"

static double remoteness(const Territory *territory, uint32_t self, uint32_t other) {
    if (other == NO_FLOY) {
        return HUGE_VAL;
    }
    const Floy *floys = territory->floys.items;
    return floys_squared_distance(&floys[self], &floys[other]) +
           (floys[self].side == floys[other].side ? FELLOW_REMOTENESS : 0);
}

static bool is_new(const Territory *territory, uint32_t self, const uint32_t *neighbours,
                   uint32_t candidate) {
    bool is_known = candidate == self || candidate == NO_FLOY;
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        is_known |= neighbours[slot] == candidate;
    }
    return !is_known;
}

void floy_offer_neighbour(const Territory *territory, uint32_t self, uint32_t *neighbours,
                          uint32_t candidate) {
    if (!is_new(territory, self, neighbours, candidate)) {
        return;
    }
    double worst = remoteness(territory, self, candidate);
    uint32_t *dropped = NULL;
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        const double held = remoteness(territory, self, neighbours[slot]);
        if (held > worst) {
            worst = held;
            dropped = &neighbours[slot];
        }
    }
    if (dropped != NULL) {
        *dropped = candidate;
    }
}

// NO_FLOY if it tracks all the others already.
static uint32_t draw_neighbour(const Territory *territory, uint32_t self,
                               const uint32_t *neighbours, Random *random) {
    const uint32_t count = (uint32_t)territory->floys.count;
    uint32_t known = 1;
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        known += neighbours[slot] != NO_FLOY;
    }
    uint32_t drawn = NO_FLOY;
    while (known < count && !is_new(territory, self, neighbours, drawn)) {
        drawn = random_below(random, count);
    }
    return drawn;
}

static uint32_t best_heard_of(const Territory *territory, uint32_t self,
                              const uint32_t *neighbours) {
    const int64_t slots = territory->rules.neighbours;
    uint32_t best = NO_FLOY;
    double least = HUGE_VAL;
    for (int64_t slot = 0; slot < slots; slot++) {
        for (int64_t i = 0; neighbours[slot] != NO_FLOY && i < slots; i++) {
            const uint32_t heard = territory->floys.items[neighbours[slot]].flight.neighbours[i];
            const double how_remote = remoteness(territory, self, heard);
            if (how_remote < least && is_new(territory, self, neighbours, heard)) {
                least = how_remote;
                best = heard;
            }
        }
    }
    return best;
}

void floy_choose_neighbours(const Territory *territory, uint32_t self, uint32_t *neighbours,
                            Random *random) {
    const int64_t slots = territory->rules.neighbours;
    if (random_chance(random, territory->floys.items[self].genes->of[FLOY_FREE_WILL])) {
        for (int64_t slot = 0; slot < slots; slot++) {
            neighbours[slot] = NO_FLOY;
        }
    } else if (territory->rules.swaps) {
        floy_offer_neighbour(territory, self, neighbours,
                             best_heard_of(territory, self, neighbours));
    }
    floy_fill_neighbours(territory, self, neighbours, random);
}

void floy_fill_neighbours(const Territory *territory, uint32_t self, uint32_t *neighbours,
                          Random *random) {
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        if (neighbours[slot] == NO_FLOY) {
            neighbours[slot] = draw_neighbour(territory, self, neighbours, random);
        }
    }
}
