#include "core/worlds/blocks/search.h"

#include "core/worlds/blocks/search_avx2.h"

static inline bool overlaps(Square a, Square b) {
    const Offset gaps = square_gaps(a, b);
    return gaps.x + gaps.y == 0;
}

static inline int64_t squared_distance(Square a, Square b) {
    const Offset gaps = square_gaps(a, b);
    return gaps.x * gaps.x + gaps.y * gaps.y;
}

static bool has_room_among_all(const Arena *arena, Square square, const Block *self) {
    for (size_t i = 0; i < arena->blocks.count; i++) {
        const Block *other = &arena->blocks.items[i];
        if (other != self && !other->is_gone && overlaps(square, other->square)) {
            return false;
        }
    }
    return true;
}

static void look_at_all(const Arena *arena, const Block *self, int64_t reach, Sight *sight) {
    size_t count = 0;
    for (size_t i = 0; i < arena->blocks.count; i++) {
        const Block *other = &arena->blocks.items[i];
        const int64_t squared = squared_distance(self->square, other->square);
        if (squared < (reach + 1) * (reach + 1) && other != self && !other->is_gone) {
            sight->indices[count] = (uint32_t)i;
            sight->distances[count] = (int32_t)whole_root(squared);
            sight->facts[count++] = facts_between(self, other);
        }
    }
    sight->count = count;
}

// A bit for each block of a packet that is within `reach` of a square along both axes.
static inline uint32_t lanes_near(const Packet *packet, Square square, int64_t reach) {
    static const uint32_t BITS[PACKET_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    const int32_t left = (int32_t)(square.x - reach);
    const int32_t top = (int32_t)(square.y - reach);
    const int32_t right = (int32_t)(square.x + square.side + reach);
    const int32_t bottom = (int32_t)(square.y + square.side + reach);
    uint32_t lanes = 0;
#pragma GCC unroll 1 // or it would be unrolled before it could be vectorised
    for (size_t i = 0; i < PACKET_LANES; i++) {
        const int32_t is_near = (packet->left[i] <= right) & (packet->top[i] <= bottom) &
                                (packet->left[i] + packet->side[i] >= left) &
                                (packet->top[i] + packet->side[i] >= top);
        lanes |= BITS[i] & -(uint32_t)is_near;
    }
    return lanes & packet->taken;
}

// Counts the blocks within `reach` along both axes, and lists their indices unless `found` is NULL.
static inline size_t search_cells(const Cells *cells, Square square, uint32_t self, int64_t reach,
                                  uint32_t *found) {
    const CellSpan span = cells_around(cells, square, reach);
    size_t count = 0;
    for (int64_t row = span.top; row <= span.bottom; row++) {
        for (int64_t column = span.left; column <= span.right; column++) {
            size_t next = (size_t)(row * cells->columns + column);
            do {
                const Packet *packet = &cells->packets.items[next];
                for (uint32_t lanes = lanes_near(packet, square, reach); lanes != 0;
                     lanes &= lanes - 1) {
                    const uint32_t index = packet->index[__builtin_ctz(lanes)];
                    if (found != NULL) {
                        found[count] = index;
                    }
                    count += index != self;
                }
                next = packet->next;
            } while (next != 0);
        }
    }
    return count;
}

static void look_by_cells(const Arena *arena, const Block *self, int64_t reach, Sight *sight) {
    const size_t found =
        search_cells(&arena->cells, self->square, arena_index(arena, self), reach, sight->indices);
    size_t count = 0;
    int64_t clearance = reach + 1;
    for (size_t i = 0; i < found; i++) {
        const Block *other = arena_seen(arena, sight, i);
        const int64_t distance = square_distance(self->square, other->square);
        sight->indices[count] = sight->indices[i];
        sight->distances[count] = (int32_t)distance;
        sight->facts[count] = facts_between(self, other);
        clearance = least_of(clearance, distance);
        count += distance <= reach;
    }
    sight->count = count;
    sight->clearance = clearance;
}

bool arena_has_room(const Arena *arena, Square square, const Block *self) {
    if (arena_is_plain(arena) || arena->room == 0) {
        return has_room_among_all(arena, square, self);
    }
    const uint32_t index = self != NULL ? arena_index(arena, self) : UINT32_MAX;
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(arena->world.tuning)) {
        return has_room_avx2(&arena->cells, &square, index);
    }
#endif
    return search_cells(&arena->cells, square, index, 0, NULL) == 0;
}

Offset arena_slide(const Arena *arena, const Block *self, int64_t x, int64_t y) {
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(arena->world.tuning)) {
        return slide_avx2(&arena->cells, self, x, y);
    }
#endif
    Square to = self->square;
    if (x != to.x && arena_has_room(arena, (Square){x, to.y, to.side}, self)) {
        to.x = x;
    }
    if (y != to.y && arena_has_room(arena, (Square){to.x, y, to.side}, self)) {
        to.y = y;
    }
    return (Offset){to.x, to.y};
}

const Sight *arena_look(const Arena *arena, const Block *self, int64_t reach, Sight *sight) {
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(arena->world.tuning) && reach <= FARTHEST_AVX2_LOOK &&
        !arena->has_long_ids) {
        look_avx2(&arena->cells, self, reach, sight);
        return sight;
    }
#endif
    if (arena_is_plain(arena)) {
        look_at_all(arena, self, reach, sight);
    } else {
        look_by_cells(arena, self, reach, sight);
    }
    return sight;
}

Neighbour arena_nearest(const Arena *arena, const Block *self, Sight *sight) {
    const int64_t everywhere = 2 * (arena->rules.width + arena->rules.height);
    Neighbour nearest = {0};
    for (int64_t reach = 32; nearest.block == NULL && reach < 3 * everywhere; reach *= 3) {
        arena_look(arena, self, reach, sight);
        for (size_t i = 0; i < sight->count; i++) {
            const Neighbour other = {arena_seen(arena, sight, i), sight->distances[i]};
            nearest = is_nearer(other, nearest) ? other : nearest;
        }
    }
    return nearest;
}
