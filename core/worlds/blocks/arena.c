#include "core/worlds/blocks/arena.h"

// A look may write a packet's worth past what it finds.
static void widen_sight(Sight *sight, size_t blocks) {
    if (blocks + PACKET_LANES > sight->capacity) {
        sight->capacity = blocks + PACKET_LANES;
        RESIZE(sight->indices, sight->capacity);
        RESIZE(sight->distances, sight->capacity);
        RESIZE(sight->shortlist, sight->capacity);
        RESIZE(sight->facts, sight->capacity);
    }
}

void arena_file_anew(Arena *arena) {
    arena->room = 2 * arena->blocks.count + 16;
    widen_sight(&arena->sight, arena->room);
    if (arena_is_plain(arena)) {
        return;
    }
    RESIZE(arena->ids, arena->room);
    cells_lay_out(&arena->cells, arena->rules.width, arena->rules.height, arena->blocks.count);
    for (size_t i = 0; i < arena->blocks.count; i++) {
        arena->ids[i] = arena->blocks.items[i].id;
        if (!arena->blocks.items[i].is_gone) {
            cells_add(&arena->cells, &arena->blocks.items[i], i);
        }
    }
}

void block_set_genotype(Block *block, Genotype *genotype) {
    Genotype *old = block->genotype;
    block->genotype = genotype_retain(genotype);
    block->mind = mind_of(genotype);
    block->procedure = traits_procedure(block_traits(block));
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
    if (arena->blocks.count > arena->room) {
        arena_file_anew(arena);
    } else if (!arena_is_plain(arena)) {
        arena->ids[arena->blocks.count - 1] = id;
        cells_add(&arena->cells, block, arena->blocks.count - 1);
    }
    return block;
}

void arena_update(Arena *arena, Block *block) {
    if (!arena_is_plain(arena)) {
        cells_remove(&arena->cells, block);
        cells_add(&arena->cells, block, arena_index(arena, block));
    }
}

void arena_remove(Arena *arena, Block *block) {
    block->is_gone = true;
    arena->gone++;
    if (!arena_is_plain(arena)) {
        cells_remove(&arena->cells, block);
    }
}

void arena_sweep(Arena *arena) {
    if (arena->gone == 0) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < arena->blocks.count; i++) {
        const Block *block = &arena->blocks.items[i];
        if (block->is_gone) {
            genotype_release(block->genotype);
        } else if (kept++ != i) {
            arena->blocks.items[kept - 1] = *block;
            if (!arena_is_plain(arena)) {
                arena->ids[kept - 1] = block->id;
                cells_renumber(&arena->cells, block, kept - 1);
            }
        }
    }
    arena->blocks.count = kept;
    arena->gone = 0;
}

void arena_free(Arena *arena) {
    for (size_t i = 0; i < arena->blocks.count; i++) {
        genotype_release(arena->blocks.items[i].genotype);
    }
    LIST_FREE(&arena->blocks);
    free(arena->ids);
    LIST_FREE(&arena->cells.packets);
    free(arena->sight.indices);
    free(arena->sight.distances);
    free(arena->sight.facts);
    free(arena->sight.shortlist);
    free(arena);
}
