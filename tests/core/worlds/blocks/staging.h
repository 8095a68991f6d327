// Blocks placed by hand, for one move.
#pragma once

#include "core/worlds/blocks/acts.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

enum { GREEN, YELLOW, RED, BLUE };

static inline Traits with_genes(Procedure procedure, size_t color, HowMoves moves, HowEats eats,
                                HowDivides divides) {
    return (Traits){.genes = {(int32_t)procedure, (int32_t)founder_color(color), (int32_t)moves,
                              (int32_t)eats, (int32_t)divides, 1}};
}

// It does nothing at all, but defends itself.
static inline Traits idler(size_t color) {
    return with_genes(DP2, color, MOVES_NONE, EATS_NONE, DIVIDES_NEVER);
}

static inline Trial empty_field(uint64_t seed, const char *settings) {
    Trial trial = trial_new("blocks", seed, "founders=0 mutation=0");
    trial_set(&trial, settings);
    return trial;
}

static inline void place(Trial *trial, Traits traits, double x, double y, double energy) {
    trial_add(trial, traits_write(&traits, ""),
              (Placement){.x = x, .y = y, .heading = (double)NAN, .energy = energy});
}

// Starts the run if need be. The pointer lasts until the next step.
static inline Block *block_of(Trial *trial, Id id) {
    trial_run_to(trial, 0);
    const size_t index = world_find_body(trial->run->world, id);
    REQUIRE(index != NOT_FOUND);
    return &((Arena *)trial->run->world)->blocks.items[index];
}

static inline void make_corpse(Trial *trial, Id id) {
    Block *block = block_of(trial, id);
    act_die(&(Move){.arena = (Arena *)trial->run->world, .self = block}, block, DEATH_BY_AGE, 0);
}

#define assert_corner(trial, id, left, top)                                                        \
    do {                                                                                           \
        assert_int_equal(block_of((trial), (id))->square.x, (left));                               \
        assert_int_equal(block_of((trial), (id))->square.y, (top));                                \
    } while (0)
