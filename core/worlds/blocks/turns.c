#include "core/worlds/blocks/turns.h"

#include "core/worlds/blocks/procedures.h"
#include "core/worlds/blocks/strip_plan.h"

#include <sched.h>

enum {
    AREA_OF_A_DEATH_BY_AGE = 200000,
    MINDS_AHEAD = 4,
    BLOCKS_AHEAD = 12,
    CACHED_BLOCKS = 500,
    MOVE_COST = 150,     // nanoseconds
    GENOME_COST = 20000, // the same; counted high, so that even a few are shared
    TRIES_BETWEEN_YIELDS = 4096,
};

// Blocks move in order of age, so one move shares little memory with the last.
__attribute__((always_inline)) static inline void fetch_ahead(const Block *soon,
                                                              const Block *later) {
    __builtin_prefetch(later);
    __builtin_prefetch(&later->slot);
    __builtin_prefetch(soon->mind->winners);
    __builtin_prefetch(soon->mind->winners[SSA]);
    __builtin_prefetch(soon->mind->interests[0]);
    __builtin_prefetch(soon->mind->interests[1]);
}

static bool dies_of_age(Move *move) {
    Arena *arena = move->arena;
    if (arena->world.tick - move->self->born <= arena->rules.max_age ||
        move->strip->spares_the_old) {
        return false;
    }
    turns_await_older(move);
    if (arena->deaths_by_age == 0) {
        move->strip->spares_the_old = true;
        return false;
    }
    arena->deaths_by_age--;
    act_die(move, move->self, DEATH_BY_AGE, 0);
    return true;
}

static inline void take_turn(Arena *arena, Strip *strip, Block *block) {
    if (block->is_dead) {
        return;
    }
    strip->moves++;
    Move move = {arena, strip, block, world_random(&arena->world, block->id, DRAW_MOVE), 0};
    if (!dies_of_age(&move)) {
        act_grow(&move);
        decide_and_act(&move);
    }
}

static void take_all_turns(Arena *arena) {
    const size_t count = arena->blocks.count;
    for (size_t i = 0; i < count; i++) {
        Block *block = &arena->blocks.items[i];
        if (!arena_is_plain(arena) && count > CACHED_BLOCKS && i + BLOCKS_AHEAD < count) {
            fetch_ahead(&block[MINDS_AHEAD], &block[BLOCKS_AHEAD]);
            __builtin_prefetch(&arena->cells.packets.items[block[MINDS_AHEAD].slot / PACKET_LANES]);
        }
        take_turn(arena, &arena->strips[0], block);
    }
}

static uint32_t shown(const Beacon *beacon) {
    return atomic_load_explicit(&beacon->value, memory_order_acquire);
}

static void show(Beacon *beacon, uint32_t value) {
    atomic_store_explicit(&beacon->value, value, memory_order_release);
}

static void take_turns_before(Arena *arena, Strip *strip, uint32_t end);

// Waits until a strip has reached a turn. Takes the turns itself if no thread has the
// strip, so that any number of threads will do. The oldest block left never has to wait.
static void await_turn(Arena *arena, Strip *strip, uint32_t turn) {
    for (size_t tries = 1; shown(&strip->next) < turn; tries++) {
        if (!shown(&strip->is_taken) && !atomic_exchange(&strip->is_taken.value, true)) {
            take_turns_before(arena, strip, turn);
            show(&strip->is_taken, false);
        } else if (tries % TRIES_BETWEEN_YIELDS == 0) {
            sched_yield();
        }
    }
}

static void await_all(Arena *arena, uint32_t turn) {
    for (size_t i = 0; i < arena->strip_count; i++) {
        await_turn(arena, &arena->strips[i], turn);
    }
}

static void take_turns_before(Arena *arena, Strip *strip, uint32_t end) {
    Block *blocks = arena->blocks.items;
    for (; strip->turns.items[strip->turns_done].block < end; strip->turns_done++) {
        const Turn *turn = &strip->turns.items[strip->turns_done];
        if (strip->turns_done + BLOCKS_AHEAD + 1 < strip->turns.count) {
            fetch_ahead(&blocks[turn[MINDS_AHEAD].block], &blocks[turn[BLOCKS_AHEAD].block]);
        }
        if (turn->after > 0) {
            await_all(arena, turn->after);
        }
        take_turn(arena, strip, &blocks[turn->block]);
        show(&strip->next, turn[1].block);
    }
}

void turns_await_older(const Move *move) {
    if (move->arena->strip_count > 1) {
        await_all(move->arena, arena_index(move->arena, move->self));
    }
}

typedef struct ArenaJob {
    Job job;
    Arena *arena;
} ArenaJob;

static void run_strips(const Job *job, size_t first, size_t end) {
    Arena *arena = ((const ArenaJob *)job)->arena;
    for (size_t i = first; i < end; i++) {
        await_turn(arena, &arena->strips[i], NO_TURN);
    }
}

static void write_genomes(const Job *job, size_t first, size_t end) {
    const Arena *arena = ((const ArenaJob *)job)->arena;
    for (size_t i = first; i < end; i++) {
        Mutant *mutant = &arena->mutants.items[i];
        const Genotype *parent = arena->blocks.items[mutant->block].genotype;
        mutant->genome = traits_write(&mutant->traits, parent->genome->name);
    }
}

static void finish_mutants(Arena *arena) {
    const ArenaJob job = {{write_genomes}, arena};
    pool_run(arena->world.pool, &job.job, arena->mutants.count, GENOME_COST);
    for (size_t i = 0; i < arena->mutants.count; i++) {
        const Mutant *mutant = &arena->mutants.items[i];
        Block *child = &arena->blocks.items[mutant->block];
        Genotype *genotype =
            world_new_genotype(&arena->world, mutant->genome, child->id, child->genotype, NULL);
        block_set_genotype(child, genotype);
        genotype_release(genotype);
    }
    arena->mutants.count = 0;
}

size_t turns_take(Arena *arena) {
    const int64_t area = arena->rules.width * arena->rules.height;
    arena->deaths_by_age = most_of((area + AREA_OF_A_DEATH_BY_AGE / 2) / AREA_OF_A_DEATH_BY_AGE, 1);
    const size_t count = arena->blocks.count;
    ALIGNED_RESERVE(&arena->blocks, 2 * count); // a child each, so that no block moves in memory
    arena->strip_count = strips_plan(arena);
    if (arena->strip_count == 1) {
        take_all_turns(arena);
    } else {
        const ArenaJob job = {{run_strips}, arena};
        pool_run(arena->world.pool, &job.job, arena->strip_count,
                 MOVE_COST * (double)count / (double)arena->strip_count);
        finish_mutants(arena);
    }
    size_t seen = 0;
    for (size_t i = 0; i < arena->strip_count; i++) {
        Strip *strip = &arena->strips[i];
        seen += strip->seen;
        arena->moves += strip->moves;
        for (size_t j = 0; j < strip->deaths.count; j++) {
            const Death death = strip->deaths.items[j];
            world_note_death(&arena->world, death.block, death.cause, death.killer);
        }
        strip->deaths.count = 0;
        strip->seen = 0;
        strip->moves = 0;
        strip->spares_the_old = false;
    }
    arena->strip_count = 1;
    return seen;
}
