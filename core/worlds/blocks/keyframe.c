#include "core/worlds/blocks/keyframe.h"

#include "core/worlds/blocks/arena.h"

// A block's parent is hashed, since it decides who is `related`.
static const IntegerMember COLUMNS[] = {
    {"id", offsetof(Block, id), true},
    {"parent", offsetof(Block, parent), true},
    {"born", offsetof(Block, born), true},
    {"generation", offsetof(Block, generation), false},
    {"children", offsetof(Block, children), true},
    {"x", offsetof(Block, square.x), true},
    {"y", offsetof(Block, square.y), true},
    {"side", offsetof(Block, square.side), true},
    {"energy", offsetof(Block, energy), true},
    {"wander-course", offsetof(Block, wander_course), true},
    {"wander-steps", offsetof(Block, wander_steps), true},
};

void blocks_save(const World *world, Snapshot *snapshot) {
    const Arena *arena = (const Arena *)world;
    const size_t count = arena->blocks.count;
    snapshot_add_integer(snapshot, "moves", arena->moves);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        snapshot_add_member(snapshot, COLUMNS[i], arena->blocks.items, sizeof(Block), count);
    }
    uint8_t *dead = snapshot_add(snapshot, "dead", COLUMN_BYTE, count)->bytes;
    Genotype **genotypes = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        dead[i] = arena->blocks.items[i].is_dead;
        genotypes[i] = genotype_retain(arena->blocks.items[i].genotype);
    }
}

static void check_block(const Arena *arena, const Block *block, SnapshotReader *reader) {
    const Square square = block->square;
    if (square.x > arena->rules.width || square.y > arena->rules.height ||
        square.side < LEAST_SIDE || square.side > whole_root(MOST_BLOCK_ENERGY)) {
        snapshot_refuse(reader, "side", "has a block outside the field");
    }
    if (block->energy == 0 || block->energy > MOST_BLOCK_ENERGY) {
        snapshot_refuse(reader, "energy", "holds a value out of range");
    }
    if (block->wander_course >= (int64_t)WANDER_SPAN * WANDER_SPAN) {
        snapshot_refuse(reader, "wander-course", "holds a value out of range");
    }
}

void blocks_load(World *world, SnapshotReader *reader) {
    Arena *arena = (Arena *)world;
    arena->moves = snapshot_integer(reader, "moves");
    const size_t count = snapshot_count(reader, "genotype");
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "genotype", count);
    const uint8_t *dead = snapshot_bytes(reader, "dead", count, 1);
    snapshot_check_ids(reader, "id", count, world->last_id);
    if (reader->failed) {
        return;
    }
    ALIGNED_RESERVE(&arena->blocks, count);
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&arena->blocks, (Block){.is_dead = dead[i] != 0});
        block_set_genotype(&arena->blocks.items[i], genotypes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        snapshot_read_member(reader, COLUMNS[i], arena->blocks.items, sizeof(Block), count);
    }
    int64_t living = 0;
    for (size_t i = 0; i < count; i++) {
        check_block(arena, &arena->blocks.items[i], reader);
        living += dead[i] == 0;
    }
    // The world takes the number alive from the counters.
    if (world->counters.births - world->counters.deaths != living) {
        snapshot_refuse(reader, "births", "does not agree with the deaths and the living");
    }
    if (!reader->failed) {
        arena_file_anew(arena);
    }
}
