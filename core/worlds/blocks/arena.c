#include "core/worlds/blocks/arena.h"

void arena_file_anew(Arena *arena) {
    arena->room = 3 * arena->blocks.count + 16;
    strip_widen_sight(&arena->strips[0], arena->room);
    arena->has_long_ids = arena->world.last_id > UINT32_MAX;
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
    ALIGNED_RESERVE(&arena->blocks, arena->blocks.count + 1);
    Block *block = &arena->blocks.items[arena->blocks.count++];
    *block = (Block){
        .square = square, .id = id, .energy = square.side * square.side, .born = arena->world.tick};
    block_set_genotype(block, genotype);
    if (id > UINT32_MAX) {
        arena->has_long_ids = true;
    }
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
    LIST_FREE(&arena->mutants);
    LIST_FREE(&arena->cells.packets);
    for (size_t i = 0; i < MOST_STRIPS; i++) {
        strip_free(&arena->strips[i]);
    }
    free(arena);
}
