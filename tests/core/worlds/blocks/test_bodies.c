// Moving, fighting, eating, dividing and ageing, with values worked out from the rules.
#include "core/worlds/blocks/acts.h"
#include "tests/core/worlds/blocks/staging.h"

static Move move_of(Trial *trial, Id id) {
    Block *self = block_of(trial, id);
    Arena *arena = (Arena *)trial->run->world;
    return (Move){arena, &arena->strips[0], self, random_stream(1, 0, id, 0), 0};
}

TEST(distance_is_the_gap_or_the_diagonal_of_two) {
    const Square home = {100, 100, 10};
    assert_int_equal(square_distance(home, (Square){111, 95, 30}), 1);
    assert_int_equal(square_distance(home, (Square){110, 110, 10}), 0);
    assert_int_equal(square_distance(home, (Square){111, 111, 10}), 1);
    assert_int_equal(square_distance(home, (Square){100, 60, 20}), 20);
    assert_int_equal(square_distance(home, (Square){115, 115, 10}), 7);
    assert_int_equal(toward_square(home, (Square){113, 50, 10}).x, 2);
    assert_int_equal(toward_square(home, (Square){113, 50, 10}).y, -3);
    assert_int_equal(toward_square(home, (Square){89, 50, 10}).x, 0);
    assert_int_equal(away_from(home, (Square){100, 50, 10}).x, -3);
    assert_int_equal(away_from(home, (Square){100, 50, 10}).y, 3);
}

TEST(a_step_slides_along_walls_and_blocks) {
    Trial trial = empty_field(1, "");
    place(&trial, idler(RED), 1, 100, 100);
    place(&trial, idler(RED), 0, 113, 400);
    Move move = move_of(&trial, 1);
    act_step(&move, (Offset){-3, 3});
    assert_corner(&trial, 1, 0, 100);
    act_step(&move, (Offset){3, 2});
    assert_corner(&trial, 1, 3, 102);
    trial_free(&trial);
}

TEST(the_smaller_dies_and_the_attacker_wins_a_tie_or_against_the_meek) {
    const struct {
        double energy;
        bool defends;
        Id loser;
    } cases[] = {{399, true, 2}, {440, true, 2}, {441, true, 1}, {900, false, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial trial = empty_field(1, "");
        Traits target = idler(BLUE);
        target.genes[DEFENDS_SELF] = cases[i].defends;
        place(&trial, idler(RED), 100, 100, 400);
        place(&trial, target, 121, 100, cases[i].energy);
        Move move = move_of(&trial, 1);
        assert_true(act_fight(&move, block_of(&trial, 2)));
        assert_true(block_of(&trial, cases[i].loser)->is_dead);
        assert_int_equal(trial.run->world->counters.deaths, 1);
        assert_same_real(trial_series(&trial, "deaths-by-fight"), 1);
        trial_free(&trial);
    }
}

TEST(a_bite_is_the_least_of_three_amounts) {
    const struct {
        double eater, target;
        int64_t bite;
    } cases[] = {{400, 900, 133}, {700, 900, 50}, {750, 900, 0}, {400, 120, 120}, {400, 232, 133}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial trial = empty_field(1, "");
        place(&trial, idler(RED), 100, 100, cases[i].eater);
        place(&trial, idler(BLUE), 60, 100, cases[i].target);
        Move move = move_of(&trial, 1);
        Block *target = block_of(&trial, 2);
        assert_int_equal(act_eat(&move, target), cases[i].bite > 0);
        assert_int_equal(move.self->energy, (int64_t)cases[i].eater + cases[i].bite);
        assert_int_equal(move.self->square.side, whole_root(move.self->energy));
        assert_int_equal(target->is_dead, target->energy < 100);
        assert_int_equal(target->is_gone, target->energy == 0);
        assert_true(target->square.side >= 10);
        trial_free(&trial);
    }
}

TEST(a_hemmed_in_block_grows_later_and_never_over_a_neighbour) {
    Trial trial = empty_field(1, "");
    place(&trial, idler(RED), 100, 100, 100);
    place(&trial, idler(RED), 115, 115, 100);
    block_of(&trial, 1)->energy = 700;
    trial_run_to(&trial, 1);
    assert_int_equal(block_of(&trial, 1)->square.side, 14);
    arena_move((Arena *)trial.run->world, block_of(&trial, 2), 300, 115);
    trial_run_to(&trial, 3);
    assert_int_equal(block_of(&trial, 1)->square.side, 26);
    trial_free(&trial);
}

TEST(dividing_needs_energy_and_room_up_and_to_the_left) {
    const struct {
        double x, energy, blocker;
        bool divides;
    } cases[] = {{50, 200, 300, true}, {50, 199, 300, false}, {12, 400, 300, false},
                 {13, 400, 300, true}, {50, 400, 29, false},  {50, 400, 28, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial trial = empty_field(1, "");
        place(&trial, with_genes(DP1, RED, MOVES_NONE, EATS_NONE, DIVIDES_SOON), cases[i].x, 50,
              cases[i].energy);
        place(&trial, idler(BLUE), cases[i].blocker, 35, 100);
        trial_run_to(&trial, 1);
        assert_int_equal(trial.run->world->counters.births, 2 + cases[i].divides);
        if (cases[i].divides) {
            assert_corner(&trial, 3, (int64_t)cases[i].x - 11, 39);
            assert_int_equal(block_of(&trial, 3)->energy, 100);
            assert_int_equal(block_of(&trial, 1)->energy, (int64_t)cases[i].energy - 100);
            assert_int_equal(block_of(&trial, 3)->color, 0xFF0000);
        }
        trial_free(&trial);
    }
}

TEST(one_block_in_a_tick_dies_of_age_for_each_field_of_the_usual_size) {
    for (int64_t fields = 1; fields <= 2; fields++) {
        Trial trial = empty_field(1, fields == 1 ? "max-age=5" : "max-age=5 width=1430");
        for (int i = 0; i < 4; i++) {
            place(&trial, idler(RED), 50 * i, 0, 100);
        }
        trial_run_to(&trial, 5);
        assert_same_real(trial_series(&trial, "deaths-by-age"), 0);
        trial_run_to(&trial, 6);
        assert_same_real(trial_series(&trial, "corpses"), (double)fields);
        assert_true(block_of(&trial, 1)->is_dead);
        assert_false(run_has_ended(trial.run));
        trial_run_to(&trial, 9);
        assert_true(run_has_ended(trial.run));
        trial_free(&trial);
    }
}

TEST(a_newcomer_rises_from_a_corpse_every_tenth_tick_while_few_live) {
    Trial trial = empty_field(1, "newcomers=3 sated=0 procedure=dp2");
    place(&trial, idler(RED), 0, 0, 100);
    for (Id id = 2; id <= 9; id++) {
        place(&trial, idler(RED), 60 * (double)id, 0, 150);
    }
    for (Id id = 2; id <= 9; id++) {
        make_corpse(&trial, id);
    }
    trial_run_to(&trial, 9);
    assert_int_equal(trial.run->world->counters.births, 9);
    trial_run_to(&trial, 300);
    assert_int_equal(trial.run->world->counters.births, 11);
    const Body newcomer = trial_body(&trial, 11);
    assert_same_real(newcomer.energy, 150);
    assert_int_equal(newcomer.genotype->ancestry.parents[0], 0);
    trial_free(&trial);
}

static int64_t total_energy(const Arena *arena) {
    int64_t total = 0;
    for (size_t i = 0; i < arena->blocks.count; i++) {
        total += arena->blocks.items[i].energy;
    }
    return total;
}

static void check_against_all_pairs(Arena *arena, int64_t reach) {
    for (size_t self_index = 0; self_index < arena->blocks.count; self_index++) {
        const Block *self = &arena->blocks.items[self_index];
        size_t within = 0;
        Neighbour nearest = {0};
        for (size_t i = 0; i < arena->blocks.count; i++) {
            Block *other = &arena->blocks.items[i];
            const int64_t distance = square_distance(self->square, other->square);
            if (other != self) {
                assert_true(distance > 0);
                within += distance <= reach;
                nearest = nearest.block == NULL || distance < nearest.distance
                              ? (Neighbour){other, distance}
                              : nearest;
            }
        }
        assert_int_equal(arena_look(arena, self, reach, &arena->strips[0].sight)->count, within);
        assert_ptr_equal(arena_nearest(arena, self, &arena->strips[0].sight).block, nearest.block);
    }
}

TEST(energy_is_kept_and_blocks_never_overlap_and_cells_agree_with_all_pairs) {
    const char *const settings[] = {"procedure=dp1", "procedure=dp2 founders=60 sated=3000",
                                    "procedure=dp3 width=3000", "max-age=100 founders=100"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Trial trial = trial_new("blocks", 3, settings[i]);
        trial_start(&trial, 1);
        Arena *arena = (Arena *)trial.run->world;
        const int64_t energy = total_energy(arena);
        for (int64_t tick = 0; tick < 400; tick += 3) {
            trial_run_to(&trial, tick);
            check_against_all_pairs(arena, 1 + tick % 150);
            assert_int_equal(total_energy(arena), energy);
        }
        trial_free(&trial);
    }
}

static void assert_cannot_start(Trial trial, const char *message) {
    Diagnostics diagnostics = {0};
    experiment_finish(trial.experiment, &diagnostics);
    assert_null(run_start(trial.experiment, (RunOptions){0}, &diagnostics));
    assert_diagnosed(&diagnostics, message);
    trial_free(&trial);
}

TEST(blocks_that_do_not_fit_are_refused) {
    assert_cannot_start(trial_new("blocks", 1, "founders=5000"), "has no room for more than");
    Trial trial = empty_field(1, "");
    place(&trial, idler(RED), 706, 0, 100);
    assert_cannot_start(trial, "x must be a whole number from 0 to 705");
    trial = empty_field(1, "");
    place(&trial, idler(RED), 0, 0, 100);
    place(&trial, idler(RED), 10, 10, 100);
    assert_cannot_start(trial, "at (10, 10) would overlap another");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_is_the_gap_or_the_diagonal_of_two),
        cmocka_unit_test(a_step_slides_along_walls_and_blocks),
        cmocka_unit_test(the_smaller_dies_and_the_attacker_wins_a_tie_or_against_the_meek),
        cmocka_unit_test(a_bite_is_the_least_of_three_amounts),
        cmocka_unit_test(a_hemmed_in_block_grows_later_and_never_over_a_neighbour),
        cmocka_unit_test(dividing_needs_energy_and_room_up_and_to_the_left),
        cmocka_unit_test(one_block_in_a_tick_dies_of_age_for_each_field_of_the_usual_size),
        cmocka_unit_test(a_newcomer_rises_from_a_corpse_every_tenth_tick_while_few_live),
        cmocka_unit_test(energy_is_kept_and_blocks_never_overlap_and_cells_agree_with_all_pairs),
        cmocka_unit_test(blocks_that_do_not_fit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
