// The state of a Cambrium world. Bodies are kept in the order of their ids, as one array for each
// number that every tick touches, and a Life for the rest.
#pragma once

#include "core/worlds/cambrium/anatomy.h"
#include "core/worlds/cambrium/layer.h"
#include "core/worlds/cambrium/parameters.h"
#include "core/worlds/world.h"

#define PLANT_ENERGY 100.0
#define PLANT_SPLIT_ENERGY 160.0
enum { PLANT_COLOR = 0x00A000 };

typedef enum Purpose {
    DRAW_PLACE,
    DRAW_THOUGHT,
    DRAW_JITTER,
    DRAW_MUTATION,
    DRAW_PARTING, // and the next, for the second pass
} Purpose;

typedef enum CambriumDeath { DEATH_STARVED = DEATH_REMOVED + 1, DEATH_EATEN } CambriumDeath;

typedef struct Life {
    Id id, parent;
    int64_t born, generation, children;
    Genotype *genotype; // NULL for a plain plant
    double *signals;    // as the anatomy numbers them
    Id bitten_by;       // of an animal, in this tick
    bool is_gone;       // until pond_sweep()
} Life;

// Two bodies that overlap.
typedef struct Overlap {
    uint32_t newer, older;
} Overlap;

typedef LIST(Overlap) Overlaps;

typedef struct RankedOverlap {
    Overlap pair;
    uint32_t rank;
} RankedOverlap;

// The pairs that may overlap in one part of the pond, which a thread lists by itself.
typedef struct Share {
    size_t count, capacity;
    uint32_t *newer, *older; // either way round until they are ranked
    uint32_t *rank;
} Share;

typedef struct Pond {
    World world;
    Rules rules;
    size_t count, capacity;
    double *x, *y, *vx, *vy, *heading, *spin, *energy;
    Life *lives;

    // The rest follows from the above.
    LIST(Ball) balls; // as pond_measure() found them, until collisions move them
    double *split_energy;
    double *leaves; // 1 for a plant, and 0 for an animal
    double *load;   // parts and tail speeds to pay for
    Indices animals;
    // Plain plants are many and small, and the others few and large: each suits another cell size.
    Layer plain, others;
    Overlaps overlaps;
    // For listing and sorting them:
    LIST(Share) shares;
    LIST(RankedOverlap) half_sorted;
    Overlaps waves;
    Indices tallies;
} Pond;

// Adds a body at rest at the origin and returns its index. The genotype is retained.
size_t pond_append(Pond *pond, Id id, Genotype *genotype);
// Signals are kept if the new genotype has the same kinds of part in the same order.
void pond_set_genotype(Pond *pond, size_t index, Genotype *genotype);
// Takes out the bodies that are gone.
void pond_sweep(Pond *pond);
// Makes the balls from the bodies as they stand now.
void pond_measure(Pond *pond);
// Sorts the layers as the balls stand now. Needs pond_measure() first.
void pond_index(Pond *pond);
void pond_free(Pond *pond);

static inline bool pond_is_animal(const Pond *pond, size_t index) {
    return pond->leaves[index] == 0;
}

static inline Vector pond_position(const Pond *pond, size_t index) {
    return (Vector){pond->x[index], pond->y[index]};
}
