#include "core/worlds/blocks/founders.h"

#include "core/worlds/blocks/search.h"

#include <inttypes.h>

enum { PLACING_TRIES = 2000, LARGEST_FOUNDER = 30, TICKS_BETWEEN_NEWCOMERS = 10 };

static bool require_whole(double placed, int64_t low, int64_t high, const char *name,
                          Diagnostics *diagnostics) {
    return placement_require(placed, (Range){(double)low, (double)high, 1}, name, diagnostics);
}

static int64_t draw_coordinate(double placed, int64_t room, Random *random) {
    return (int64_t)placed_or(placed, random_integer(random, 0, (int32_t)room));
}

static void report_no_room(const Arena *arena, Placement placement, Square square,
                           Diagnostics *diagnostics) {
    if (!isnan(placement.x) && !isnan(placement.y)) {
        diagnose_error(diagnostics,
                       "a block of side %" PRId64 " at (%" PRId64 ", %" PRId64
                       ") would overlap another",
                       square.side, square.x, square.y);
        return;
    }
    Diagnostic *error = diagnose_error(
        diagnostics, "the field has no room for more than %zu blocks", arena->blocks.count);
    diagnostic_hint(error, "start with fewer founders, or raise width and height");
}

bool founders_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics) {
    Arena *arena = (Arena *)world;
    const int64_t widest = least_of(arena->rules.width, arena->rules.height);
    if (!require_whole(placement.energy, CHILD_ENERGY, least_of(widest * widest, MOST_BLOCK_ENERGY),
                       "energy", diagnostics)) {
        return false;
    }
    Random random = world_random(world, world_next_id(world), DRAW_BLOCK_PLACE);
    const int64_t side = random_integer(&random, LEAST_SIDE, LARGEST_FOUNDER);
    const int64_t energy = (int64_t)placed_or(placement.energy, (double)(side * side));
    Square square = {.side = whole_root(energy)};
    const Offset room = {arena->rules.width - square.side, arena->rules.height - square.side};
    placement.x = floor(placement.x + 0.5); // a click falls between whole numbers
    placement.y = floor(placement.y + 0.5);
    if (!require_whole(placement.x, 0, room.x, "x", diagnostics) ||
        !require_whole(placement.y, 0, room.y, "y", diagnostics)) {
        return false;
    }
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        square.x = draw_coordinate(placement.x, room.x, &random);
        square.y = draw_coordinate(placement.y, room.y, &random);
        if (arena_has_room(arena, square, NULL)) {
            const Id id = world_take_id(world);
            arena_append(arena, id, square, genotype)->energy = energy;
            world_note_birth(world, id, 0, false);
            return true;
        }
    }
    report_no_room(arena, placement, square, diagnostics);
    return false;
}

static Genotype *new_root(World *world, const Traits *traits, const char *name) {
    return world_new_genotype(world, traits_write(traits, name), world_next_id(world), NULL, NULL);
}

static Genotype *new_founder_genotype(Arena *arena, size_t color) {
    const Procedure procedure = (Procedure)arena->rules.procedure;
    Random random = world_random(&arena->world, (Id)color, DRAW_FOUNDER_GENES);
    const Traits traits = has_stages(procedure) || arena->rules.founder_genes == FOUNDERS_RANDOM
                              ? traits_random(procedure, color, &random)
                              : traits_classic(procedure, color);
    return new_root(&arena->world, &traits, founder_name(color));
}

bool founders_start(World *world, Diagnostics *diagnostics) {
    Arena *arena = (Arena *)world;
    Genotype *genotypes[FOUNDER_COLORS] = {NULL};
    bool placed = true;
    for (size_t i = 0; placed && i < (size_t)arena->rules.founders; i++) {
        if (i < FOUNDER_COLORS) {
            genotypes[i] = new_founder_genotype(arena, i);
        }
        placed = founders_add(world, genotypes[i % FOUNDER_COLORS], PLACE_ANYWHERE, diagnostics);
    }
    for (size_t color = 0; color < FOUNDER_COLORS; color++) {
        genotype_release(genotypes[color]);
    }
    return placed;
}

void founders_welcome_newcomer(Arena *arena, size_t alive) {
    World *world = &arena->world;
    if (world->tick % TICKS_BETWEEN_NEWCOMERS != 0 || alive >= (size_t)arena->rules.newcomers ||
        arena->blocks.count == 0) {
        return;
    }
    Random random = world_random(world, 0, DRAW_NEWCOMER);
    Block *drawn = &arena->blocks.items[random_below(&random, (uint32_t)arena->blocks.count)];
    const Block corpse = *drawn;
    if (!corpse.is_dead || corpse.energy < CHILD_ENERGY) {
        return;
    }
    arena_remove(arena, drawn);
    const size_t color = random_below(&random, FOUNDER_COLORS);
    const Traits traits = traits_random((Procedure)arena->rules.procedure, color, &random);
    Genotype *genotype = new_root(world, &traits, "Newcomer");
    const Id id = world_take_id(world);
    arena_append(arena, id, corpse.square, genotype)->energy = corpse.energy;
    genotype_release(genotype);
    world_note_birth(world, id, 0, false);
    arena_sweep(arena);
}
