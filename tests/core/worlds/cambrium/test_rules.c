// The rules that Adam's traces do not reach, with values worked out from the rules.
#include "core/worlds/cambrium/cambrium.h"
#include "core/worlds/cambrium/pond.h"
#include "tests/core/worlds/cambrium/classic.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#define STILL EMPTY_POND "gravity=0 upkeep=0 sunlight=0 "

static void add_plant(Trial *trial, double x, double y, double energy) {
    trial_add_kind(trial, 0, (Placement){.x = x, .y = y, .heading = 0, .energy = energy});
}

TEST(a_plant_pays_upkeep_and_gains_the_light_at_its_place) {
    Trial trial = trial_new("cambrium", 1, EMPTY_POND "light-radius=600");
    add_plant(&trial, 0, 0, 100);
    add_plant(&trial, 0, 1200, 100);
    trial_run_to(&trial, 1);
    const double paid = 0.25 * (0.07 + 0.0125 * 10);
    assert_near(trial_body(&trial, 1).energy, 100 - paid + 0.09 / 0.2, 1e-12);
    assert_near(trial_body(&trial, 2).energy, 100 - paid + 0.09 / 5 / 0.2, 1e-12);
    assert_near(trial_body(&trial, 2).values[2], -1.6e-6 * 1200, 1e-15);
    trial_free(&trial);
}

TEST(the_newest_plant_splits_first_and_the_others_are_held) {
    Trial trial = trial_new("cambrium", 1, STILL "max-bodies=3");
    add_plant(&trial, 0, 0, 200);
    add_plant(&trial, 500, 0, 200);
    trial_run_to(&trial, 1);
    assert_same_real(trial_body(&trial, 1).energy, 160);
    const Body parent = trial_body(&trial, 2);
    const Body child = trial_body(&trial, 3);
    assert_same_real(child.energy, 100);
    assert_int_equal(child.parent, 2);
    // Born on one point, they are a hair short of touching after one pass, and then 1% apart.
    assert_near(hypot(child.x - parent.x, child.y - parent.y), 20 + 0.01 * (20 - 0.00099), 1e-9);
    assert_int_equal(trial.run->world->counters.births, 0);
    trial_free(&trial);
}

TEST(a_child_leaves_the_other_way_with_a_quiet_brain) {
    Trial trial = trial_new("cambrium", 1, STILL "drag=0 max-bodies=0");
    trial_add(&trial, cambrium_adam(), (Placement){.x = 0, .y = 0, .heading = 1, .energy = 2400});
    trial_start(&trial, 1);
    Pond *pond = (Pond *)trial.run->world;
    pond->vx[0] = 100; // fast enough to be clear of its parent at once
    pond->spin[0] = 0.5;
    trial_run_to(&trial, 1);
    const Body child = trial_body(&trial, 2);
    assert_same_real(child.energy, 1200);
    assert_near(child.heading, 1.5 - PI, 1e-12);
    assert_same_real(child.x, 0);
    assert_same_real(pond->vx[1], -100);
    assert_same_real(pond->spin[1], 0.48);
    assert_same_real(pond->lives[0].signals[0], 1);
    assert_same_real(pond->lives[1].signals[0], 0);
    assert_int_equal(child.generation, 1);
    assert_ptr_equal(child.genotype, trial_body(&trial, 1).genotype);
    trial_free(&trial);
}

TEST(overlapping_bodies_part_and_share_their_momentum) {
    Trial trial = trial_new("cambrium", 1, STILL "drag=0");
    add_plant(&trial, -1, 0, 144);
    add_plant(&trial, 9, 0, 36);
    trial_start(&trial, 1);
    ((Pond *)trial.run->world)->vx[0] = 1;
    trial_run_to(&trial, 1);
    // The contact point is at 6, and F = 18 / 9 - 0.99.
    assert_near(trial_body(&trial, 1).x, 0 - 1.01 * 6, 1e-12);
    assert_near(trial_body(&trial, 2).x, 9 + 1.01 * 3, 1e-12);
    assert_near(trial_body(&trial, 2).values[1], 144.0 / 180, 1e-12);
    trial_free(&trial);
}

TEST(animals_starve_or_are_eaten) {
    Trial trial = trial_new("cambrium", 1, EMPTY_POND);
    trial_add(&trial, cambrium_adam(), (Placement){.x = 0, .y = 0, .heading = 0, .energy = 1600});
    trial_add(&trial, cambrium_adam(),
              (Placement){.x = 45.6 * cos(0.18), .y = 45.6 * sin(0.18), .heading = 0, .energy = 1});
    trial_add(&trial, cambrium_adam(),
              (Placement){.x = 900, .y = 0, .heading = 0, .energy = 10.01});
    trial_run_to(&trial, 1);
    const Counters *counters = &trial.run->world->counters;
    assert_int_equal(counters->deaths_by_cause[DEATH_EATEN], 1);
    assert_int_equal(counters->deaths_by_cause[DEATH_STARVED], 1);
    assert_near(((Pond *)trial.run->world)->lives[0].signals[7], 500.0 * 1 / 1601, 1e-12);
    trial_free(&trial);
}

TEST(a_vegetable_lives_as_a_plant_with_its_own_genes) {
    Genome *kelp = genome_new(&CAMBRIUM, "Kelp");
    kelp->records.items[0].genes[GENE_VEGETABLE].number = 1;
    kelp->records.items[0].genes[GENE_SPLIT_ENERGY].number = 1602;
    Trial trial = trial_new("cambrium", 1, EMPTY_POND "mutation=1 part-mutation=1");
    trial_add(&trial, kelp, (Placement){.x = 0, .y = 0, .heading = 0, .energy = (double)NAN});
    trial_run_to(&trial, 10);
    assert_same_real(trial_series(&trial, "plants"), 2);
    assert_true(isnan(trial_series(&trial, "mean-parts")));
    assert_ptr_equal(trial_body(&trial, 2).genotype, trial_body(&trial, 1).genotype);
    trial_free(&trial);
}

TEST(jitter_stays_within_its_bound) {
    Trial trial = trial_new("cambrium", 1, STILL "plants=500 start-width=1e7 jitter=0.25");
    trial_run_to(&trial, 1);
    double lowest = 0;
    double highest = 0;
    for (Id id = 1; id <= 500; id++) {
        lowest = fmin(lowest, trial_body(&trial, id).values[1]);
        highest = fmax(highest, trial_body(&trial, id).values[2]);
    }
    assert_near(lowest, -0.245, 0.005);
    assert_near(highest, 0.245, 0.005);
    trial_free(&trial);
}

TEST(threads_share_a_large_pond_without_changing_it) {
    const uint32_t thread_counts[] = {1, 2, 5};
    uint64_t hashes[COUNT_OF(thread_counts)];
    for (size_t i = 0; i < COUNT_OF(thread_counts); i++) {
        Trial trial =
            trial_new("cambrium", 1, "plants=2000 founders=300 start-width=4000 start-height=3000");
        trial_start(&trial, thread_counts[i]);
        trial_run_to(&trial, 10);
        hashes[i] = run_hash(trial.run);
        assert_int_equal(hashes[i], hashes[0]);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plant_pays_upkeep_and_gains_the_light_at_its_place),
        cmocka_unit_test(the_newest_plant_splits_first_and_the_others_are_held),
        cmocka_unit_test(a_child_leaves_the_other_way_with_a_quiet_brain),
        cmocka_unit_test(overlapping_bodies_part_and_share_their_momentum),
        cmocka_unit_test(animals_starve_or_are_eaten),
        cmocka_unit_test(a_vegetable_lives_as_a_plant_with_its_own_genes),
        cmocka_unit_test(jitter_stays_within_its_bound),
        cmocka_unit_test(threads_share_a_large_pond_without_changing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
