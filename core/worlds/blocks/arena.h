// The state of a Blocks world.
#pragma once

#include "core/worlds/blocks/cells.h"
#include "core/worlds/blocks/parameters.h"
#include "core/worlds/blocks/strip.h"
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

typedef struct Arena {
    World world;
    BlocksRules rules;
    LIST(Block) blocks; // in the order of their ids
    Id *ids;            // a copy of theirs, small enough for the cache; unused on the plain path
    atomic_size_t gone; // how many blocks are
    size_t room;        // the ids, the cells and the sights are laid out for up to this many
    int64_t moves;
    Cells cells;           // unused on the plain path
    bool has_long_ids;     // of more than 32 bits
    int64_t deaths_by_age; // that this tick still allows
    LIST(Mutant) mutants;  // of this tick, if it has several strips
    int64_t most_strips;   // 0 until the field is first large enough to ask
    size_t strip_count;    // in this tick
    Strip strips[MOST_STRIPS];
} Arena;

// The genotype is retained. Pointers to blocks stay valid only within the reserved capacity.
Block *arena_append(Arena *arena, Id id, Square square, Genotype *genotype);
void block_set_genotype(Block *block, Genotype *genotype);
// Lets other blocks see how this one has changed.
void arena_update(Arena *arena, Block *block);
// Nobody sees the block from now on, and the next sweep takes it out.
void arena_remove(Arena *arena, Block *block);
void arena_sweep(Arena *arena);
// Fits the cells to the blocks as they are now.
void arena_file_anew(Arena *arena);
void arena_free(Arena *arena);

static inline bool arena_is_plain(const Arena *arena) {
    return arena->world.tuning == TUNING_PLAIN;
}

static inline uint32_t arena_index(const Arena *arena, const Block *block) {
    return (uint32_t)(block - arena->blocks.items);
}

static inline void arena_move(Arena *arena, Block *block, int64_t x, int64_t y) {
    block->square.x = x;
    block->square.y = y;
    if (!arena_is_plain(arena)) {
        cells_move(&arena->cells, block, arena_index(arena, block));
    }
}
