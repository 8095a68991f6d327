// The state of a Blocks world, and finding a block's neighbours in it.
#pragma once

#include "core/worlds/blocks/mind.h"
#include "core/worlds/blocks/parameters.h"
#include "core/worlds/blocks/square.h"
#include "core/worlds/world.h"

typedef enum BlocksPurpose {
    DRAW_FOUNDER_GENES,
    DRAW_BLOCK_PLACE,
    DRAW_MOVE,
    DRAW_NEWCOMER,
} BlocksPurpose;

typedef enum BlocksDeath {
    DEATH_BY_FIGHT = DEATH_REMOVED + 1,
    DEATH_BY_EATING,
    DEATH_BY_AGE
} BlocksDeath;

enum { CHILD_ENERGY = 100, WANDER_SPAN = 2 * STRIDE + 1 };

typedef struct Block {
    Square square;
    uint32_t next; // in its cell, plus 1; 0 for the last
    int32_t color;
    bool is_dead;
    bool is_gone; // until arena_sweep()
    Id id, parent;
    int64_t energy;
    int64_t born, generation, children;
    int64_t wander_course, wander_steps; // the course is (dx + 3) * 7 + dy + 3
    Genotype *genotype;
} Block;

typedef struct Neighbour {
    Block *block;
    int64_t distance;
} Neighbour;

typedef LIST(Neighbour) Neighbours;

// Blocks move, divide and are placed one at a time, each seeing the result of the last. So they
// are chained into cells, which can take a new block at once, and not sorted as in a Grid.
typedef struct Cells {
    int64_t size, columns, rows;
    LIST(uint32_t) first; // a block's index plus 1; 0 for none
    size_t meant_for;     // this many blocks
    int64_t largest_side;
    int64_t drift; // how far a corner may have strayed from its cell
} Cells;

typedef struct Arena {
    World world;
    BlocksRules rules;
    LIST(Block) blocks; // in the order of their ids
    int64_t moves;
    Cells cells;
    Neighbours near;  // the last arena_look()'s
    size_t looked_at; // blocks, in this tick: the measure of its work
} Arena;

// The genotype is retained. Pointers to blocks stay valid only within the reserved capacity.
Block *arena_append(Arena *arena, Id id, Square square, Genotype *genotype);
void block_set_genotype(Block *block, Genotype *genotype);
// Takes out the blocks that are gone, and sorts the rest into cells anew.
void arena_sweep(Arena *arena);
void arena_free(Arena *arena);

// Whether a square overlaps no block but `self`, which may be NULL.
bool arena_has_room(Arena *arena, Square square, const Block *self);
// The other blocks within this distance, in no special order. Valid until the next look.
const Neighbours *arena_look(Arena *arena, const Block *self, int64_t reach);
// The nearest other block, and the oldest of those in a tie; its block is NULL if there is none.
Neighbour arena_nearest(Arena *arena, const Block *self);

static inline bool is_nearer(Neighbour neighbour, Neighbour best) {
    return best.block == NULL || neighbour.distance < best.distance ||
           (neighbour.distance == best.distance && neighbour.block < best.block);
}

static inline const Traits *block_traits(const Block *block) {
    return &mind_of(block->genotype)->traits;
}
