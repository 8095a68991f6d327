// One block, and what it can tell about others.
#pragma once

#include "core/worlds/blocks/mind.h"
#include "core/worlds/blocks/square.h"

enum { CHILD_ENERGY = 100, WANDER_SPAN = 2 * STRIDE + 1 };

// The cells hold a copy of the square, the colour, `is_dead` and the ids. Whoever changes one of
// these calls arena_update().
typedef struct Block {
    Square square;
    Id id, parent;
    int32_t color;
    bool is_dead; // what others ask about ends here, within few bytes
    bool is_gone; // until arena_sweep()
    int64_t energy;
    const Mind *mind; // the genotype's
    Procedure procedure;
    uint32_t cell, slot; // where the cells have it
    Genotype *genotype;
    int64_t born, generation, children;
    int64_t wander_course, wander_steps; // the course is (dx + 3) * 7 + dy + 3
} Block;

// The blocks that one has found near it, in no special order.
typedef struct Sight {
    size_t count, capacity;
    int64_t clearance; // none is nearer than this; the plain path leaves it 0
    uint32_t *indices; // among the arena's blocks
    int32_t *distances;
    BlockFacts *facts;   // as facts_between() gives them
    uint32_t *shortlist; // room for choosing among them
} Sight;

static inline BlockFacts facts_between(const Block *self, const Block *other) {
    return fact_if(FACT_DEAD, other->is_dead) |
           fact_if(FACT_DIFFERENT, other->color != self->color) |
           fact_if(FACT_BIGGER, other->square.side >= self->square.side) |
           fact_if(FACT_RELATED, (other->parent == self->id) | (other->id == self->parent));
}

static inline const Traits *block_traits(const Block *block) {
    return &block->mind->traits;
}
