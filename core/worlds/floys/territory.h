// The state of a Floys world.
#pragma once

#include "core/worlds/floys/parameters.h"

typedef enum FloysPurpose {
    DRAW_FLOY_GENES,
    DRAW_FLOY_PLACE,
    DRAW_FLOY_TICK,
    DRAW_FLOY_BIRTH,
} FloysPurpose;

typedef enum FloysDeath { DEATH_BY_BITES = DEATH_REMOVED + 1, DEATH_BY_TURNOVER } FloysDeath;

#define NO_FLOY UINT32_MAX

enum { FLASH_TICKS = 4 };

// What a floy's neighbours read of it, and what a tick replaces: one cache line.
typedef struct Flight {
    Vector place, velocity;
    uint32_t neighbours[FLOY_MOST_NEIGHBOURS]; // indices; a NO_FLOY is drawn anew in the next tick
} Flight;

typedef struct Floy {
    Flight flight;
    FloySide side; // as its genes say
    bool is_gone;  // until territory_sweep()
    const FloyGenes *genes;
    double energy;
    Genotype *genotype;
    Id id, parent, other_parent;
    int64_t born, generation, bites;
} Floy;

// What a floy makes of the state at the start of a tick.
typedef struct FloyPlan {
    Flight flight;
    double speed;
    uint32_t victim;
} FloyPlan;

// What the tuned step's floys see of each other: small, so that a large flock stays in the cache.
typedef struct Sighting {
    Vector place;
    FloySide side;
} Sighting;

// Where a bite landed, for FLASH_TICKS.
typedef struct Flash {
    Vector place;
    int64_t tick;
} Flash;

typedef struct Territory {
    World world;
    FloysRules rules;
    LIST(Floy) floys; // in the order of their ids
    LIST(Flash) flashes;
    int64_t bites;
    int64_t generation, generation_start;
    int64_t fallen[SIDE_COUNT]; // in this generation
    // Of the last generation that ended; its ticks are 0 until one has.
    int64_t last_ticks, last_survivors[CLASS_COUNT];

    // Scratch, during a step.
    LIST(uint32_t) victims; // whom each floy bites, or NO_FLOY
    LIST(FloyPlan) plans;
    LIST(Sighting) sightings;
    LIST(uint32_t) tracked;
} Territory;

// The genotype is retained. The floy has no neighbours, and the pointer lasts until the next.
Floy *territory_append(Territory *territory, Genotype *genotype);
void floy_set_genotype(Floy *floy, Genotype *genotype);
// Takes out the floys that are gone, and mends the others' lists of neighbours.
void territory_sweep(Territory *territory);
bool territory_has(const Territory *territory, FloySide side);
void territory_free(Territory *territory);

static inline bool floy_is_intruder(const Territory *territory, const Floy *floy) {
    return territory->rules.mode == MODE_HUNT && floy->side == SIDE_STRANGER;
}

static inline bool floy_is_low(const Territory *territory, const Floy *floy) {
    return floy->energy < territory->rules.low_energy * territory->rules.bands[floy->side].energy;
}

static inline double floys_squared_distance(const Floy *a, const Floy *b) {
    const double x = b->flight.place.x - a->flight.place.x;
    const double y = b->flight.place.y - a->flight.place.y;
    return x * x + y * y;
}
