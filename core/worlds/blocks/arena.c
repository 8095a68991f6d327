#include "core/worlds/blocks/arena.h"

enum { LEAST_CELL = 48 };

static int64_t cell_at(const Cells *cells, int64_t coordinate, int64_t count) {
    return least_of((int64_t)((uint32_t)most_of(coordinate, 0) / (uint32_t)cells->size), count - 1);
}

static void chain(Arena *arena, size_t index) {
    Cells *cells = &arena->cells;
    Block *block = &arena->blocks.items[index];
    uint32_t *first =
        &cells->first.items[cell_at(cells, block->square.y, cells->rows) * cells->columns +
                            cell_at(cells, block->square.x, cells->columns)];
    block->next = *first;
    *first = (uint32_t)index + 1;
    cells->largest_side = most_of(cells->largest_side, block->square.side);
}

static void chain_all(Arena *arena) {
    const BlocksRules *rules = &arena->rules;
    Cells *cells = &arena->cells;
    cells->meant_for = 2 * arena->blocks.count + 16;
    cells->size =
        most_of(whole_root(rules->width * rules->height / (int64_t)cells->meant_for), LEAST_CELL);
    cells->columns = rules->width / cells->size + 1;
    cells->rows = rules->height / cells->size + 1;
    cells->largest_side = cells->drift = 0;
    const size_t count = (size_t)(cells->columns * cells->rows);
    memset(LIST_RESERVE(&cells->first, count), 0, count * sizeof *cells->first.items);
    for (size_t i = 0; i < arena->blocks.count; i++) {
        chain(arena, i);
    }
}

void block_set_genotype(Block *block, Genotype *genotype) {
    Genotype *old = block->genotype;
    block->genotype = genotype_retain(genotype);
    block->color = block_traits(block)->genes[BLOCK_COLOR];
    genotype_release(old);
}

Block *arena_append(Arena *arena, Id id, Square square, Genotype *genotype) {
    LIST_PUSH(&arena->blocks, (Block){.square = square,
                                      .id = id,
                                      .energy = square.side * square.side,
                                      .born = arena->world.tick});
    Block *block = &arena->blocks.items[arena->blocks.count - 1];
    block_set_genotype(block, genotype);
    if (arena->blocks.count > arena->cells.meant_for) {
        chain_all(arena);
    } else {
        chain(arena, arena->blocks.count - 1);
    }
    return block;
}

void arena_sweep(Arena *arena) {
    size_t kept = 0;
    for (size_t i = 0; i < arena->blocks.count; i++) {
        if (arena->blocks.items[i].is_gone) {
            genotype_release(arena->blocks.items[i].genotype);
        } else if (kept++ != i) {
            arena->blocks.items[kept - 1] = arena->blocks.items[i];
        }
    }
    arena->blocks.count = kept;
    chain_all(arena);
}

void arena_free(Arena *arena) {
    for (size_t i = 0; i < arena->blocks.count; i++) {
        genotype_release(arena->blocks.items[i].genotype);
    }
    LIST_FREE(&arena->blocks);
    LIST_FREE(&arena->cells.first);
    LIST_FREE(&arena->near);
    free(arena);
}

// Counts the blocks within `reach` of a square, and lists them unless `found` is NULL.
static inline size_t search(Arena *arena, Square square, const Block *self, int64_t reach,
                            Neighbour *found) {
    const Cells *cells = &arena->cells;
    const int64_t before = reach + cells->drift + cells->largest_side;
    const int64_t after = reach + cells->drift + square.side;
    const int64_t left = cell_at(cells, square.x - before, cells->columns);
    const int64_t right = cell_at(cells, square.x + after, cells->columns);
    const int64_t bottom = cell_at(cells, square.y + after, cells->rows);
    size_t count = 0;
    size_t looked_at = 0;
    for (int64_t row = cell_at(cells, square.y - before, cells->rows); row <= bottom; row++) {
        for (int64_t column = left; column <= right; column++) {
            for (uint32_t next = cells->first.items[row * cells->columns + column]; next != 0;) {
                Block *other = &arena->blocks.items[next - 1];
                const Offset gaps = square_gaps(square, other->square);
                const int64_t squared = gaps.x * gaps.x + gaps.y * gaps.y;
                if (found != NULL) {
                    found[count] = (Neighbour){other, squared};
                }
                count += (size_t)((squared < (reach + 1) * (reach + 1)) & (other != self) &
                                  !other->is_gone);
                next = other->next;
                looked_at++;
            }
        }
    }
    arena->looked_at += looked_at;
    return count;
}

bool arena_has_room(Arena *arena, Square square, const Block *self) {
    return arena->blocks.count == 0 || search(arena, square, self, 0, NULL) == 0;
}

const Neighbours *arena_look(Arena *arena, const Block *self, int64_t reach) {
    Neighbours *near = &arena->near;
    LIST_RESERVE(near, arena->blocks.count + 1);
    near->count = search(arena, self->square, self, reach, near->items);
    for (size_t i = 0; i < near->count; i++) {
        near->items[i].distance = whole_root(near->items[i].distance);
    }
    return near;
}

Neighbour arena_nearest(Arena *arena, const Block *self) {
    const int64_t everywhere = 2 * (arena->rules.width + arena->rules.height);
    Neighbour nearest = {0};
    for (int64_t reach = 16; nearest.block == NULL && reach < 3 * everywhere; reach *= 3) {
        const Neighbours *near = arena_look(arena, self, reach);
        for (size_t i = 0; i < near->count; i++) {
            nearest = is_nearer(near->items[i], nearest) ? near->items[i] : nearest;
        }
    }
    return nearest;
}
