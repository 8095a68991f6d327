// Finding a block's neighbours: among all blocks, by cells, or by cells eight at a time.
#pragma once

#include "core/worlds/blocks/arena.h"

typedef struct Neighbour {
    Block *block;
    int64_t distance;
} Neighbour;

// Whether a square overlaps no block but `self`, which may be NULL.
bool arena_has_room(const Arena *arena, Square square, const Block *self);
// The corner that a block reaches: it goes to x if there is room, and then to y if there is room.
Offset arena_slide(const Arena *arena, const Block *self, int64_t x, int64_t y);
// Fills the sight with the other blocks within this distance, and returns it.
const Sight *arena_look(const Arena *arena, const Block *self, int64_t reach, Sight *sight);
// The nearest other block, and the oldest of those in a tie; its block is NULL if there is none.
Neighbour arena_nearest(const Arena *arena, const Block *self, Sight *sight);

static inline Block *arena_seen(const Arena *arena, const Sight *sight, size_t place) {
    return &arena->blocks.items[sight->indices[place]];
}

static inline bool is_nearer(Neighbour neighbour, Neighbour best) {
    return best.block == NULL || neighbour.distance < best.distance ||
           (neighbour.distance == best.distance && neighbour.block < best.block);
}
