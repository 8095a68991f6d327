#include "core/run/census.h"
#include "core/run/watching/decisions.h"
#include "core/worlds/cambrium/genes.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

enum { FIRST_ADAM = 21, END = 60 };

static Trial small_pond(void) {
    return trial_new("cambrium", 1, "plants=20 jitter=0.01");
}

static uint64_t hash_with(const Intervention *intervention) {
    Trial trial = small_pond();
    if (intervention != NULL) {
        experiment_add(trial.experiment, *intervention);
    }
    trial_run_to(&trial, END / 2);
    // Settings are no part of a snapshot, so loading one must bring them back.
    Snapshot snapshot = run_save(trial.run);
    Diagnostics diagnostics = {0};
    Run *loaded = run_load(trial.experiment, &snapshot, (RunOptions){0}, &diagnostics);
    REQUIRE(loaded != NULL);
    trial_run_to(&trial, END);
    while (loaded->world->tick < END) {
        run_step(loaded, NULL, NULL);
    }
    const uint64_t hash = run_hash(trial.run);
    assert_int_equal(run_hash(loaded), hash);
    run_free(loaded);
    snapshot_free(&snapshot);
    trial_free(&trial);
    return hash;
}

static Intervention setting(const char *name, double number) {
    Trial trial = small_pond();
    Intervention set = intervention_new(INTERVENTION_SET, 10);
    set.parameter = fields_find(&trial.experiment->world->parameters, name);
    set.value.number = number;
    trial_free(&trial);
    return set;
}

static Intervention replacing(Genome *genome) {
    return (Intervention){INTERVENTION_REPLACE, 10, .id = FIRST_ADAM, .genome = genome};
}

TEST(each_kind_changes_the_run_and_lasts_through_a_snapshot) {
    Genome *faster = cambrium_adam();
    faster->records.items[1].genes[GENE_BRAIN_CONSTANT].number = 2;
    const Intervention changes[] = {
        setting("sunlight", 0.5),
        {INTERVENTION_RESEED, 10, .seed = 99},
        {INTERVENTION_REMOVE, 10, .id = FIRST_ADAM},
        replacing(faster),
        intervention_new(INTERVENTION_ADD, 10),
    };
    const uint64_t untouched = hash_with(NULL);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_int_not_equal(hash_with(&changes[i]), untouched);
    }
}

TEST(a_change_to_what_was_there_changes_nothing) {
    const Intervention same[] = {setting("sunlight", 0.09), replacing(cambrium_adam())};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_int_equal(hash_with(&same[i]), hash_with(NULL));
    }
}

TEST(what_cannot_be_done_is_named_with_its_place) {
    Trial trial = small_pond();
    experiment_add(trial.experiment,
                   (Intervention){INTERVENTION_REMOVE, 1, .id = 999,
                                  .place = {.file = string_copy("pond.xml"), .line = 4}});
    trial_start(&trial, 1);
    Diagnostics diagnostics = {0};
    run_step(trial.run, NULL, &diagnostics);
    assert_diagnosed(&diagnostics, "pond.xml:4: warning: no creature has the id 999 at tick 1");
    experiment_add(trial.experiment, setting("plants", 5));
    assert_false(experiment_finish(trial.experiment, &diagnostics));
    assert_diagnosed(&diagnostics, "plants cannot change during a run");
    trial_free(&trial);

    trial = small_pond();
    trial_add(&trial, cambrium_adam(), (Placement){.x = 0, .y = 0, .heading = 0, .energy = -5});
    assert_null(run_start(trial.experiment, (RunOptions){0}, &diagnostics));
    assert_diagnosed(&diagnostics, "energy must be a number from 0.01");
    trial_free(&trial);
}

TEST(a_census_counts_the_living_by_genotype) {
    Trial trial = small_pond();
    experiment_add(trial.experiment, replacing(cambrium_adam()));
    trial_run_to(&trial, 10);
    Census census = {0};
    census_take(trial.run->world, &census);
    REQUIRE(census.count == 2);
    assert_int_equal(census.items[0].count, 2);
    assert_int_equal(census.items[1].count, 1);
    assert_int_equal(census.items[1].genotype->ancestry.parents[0], 1);
    assert_int_equal(census.items[1].genotype->ancestry.first_bearer, FIRST_ADAM);
    census_take_lines(trial.run->world, &census);
    REQUIRE(census.count == 1);
    assert_int_equal(census.items[0].count, 3);
    LIST_FREE(&census);
    trial_free(&trial);
}

TEST(a_watched_step_keeps_one_creatures_decision) {
    Trial trial = small_pond();
    trial_run_to(&trial, 5);
    KeptDecisions decisions = decisions_watch_step(trial.run, FIRST_ADAM);
    REQUIRE(decisions.count == 1);
    assert_same_real(decisions.items[0].before.values[0], 1); // its brain cell, from the last tick
    assert_int_equal(trial.run->world->tick, 6);
    decisions_free(&decisions);
    assert_int_equal(decisions_watch_step(trial.run, 1).count, 0); // a plant
    trial_free(&trial);
}

TEST(the_best_has_most_children_then_most_energy_then_the_lowest_id) {
    Trial trial = trial_new("cambrium", 1, "plants=0 founders=0");
    trial_add(&trial, cambrium_adam(), (Placement){.x = 0, .y = 0, .heading = 0, .energy = 1500});
    trial_add(&trial, cambrium_adam(),
              (Placement){.x = 1000, .y = 0, .heading = 0, .energy = 2100});
    trial_add(&trial, cambrium_adam(),
              (Placement){.x = 2000, .y = 0, .heading = 0, .energy = 2100});
    trial_add_kind(&trial, 0, (Placement){.x = 3000, .y = 0, .heading = 0, .energy = 9000});
    trial_run_to(&trial, 0);
    assert_int_equal(world_best_body(trial.run->world), 1);
    trial_run_to(&trial, 1);
    assert_true(trial_body(&trial, 1).energy > trial_body(&trial, 2).energy);
    assert_int_equal(world_best_body(trial.run->world), 1);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_changes_the_run_and_lasts_through_a_snapshot),
        cmocka_unit_test(a_change_to_what_was_there_changes_nothing),
        cmocka_unit_test(what_cannot_be_done_is_named_with_its_place),
        cmocka_unit_test(a_census_counts_the_living_by_genotype),
        cmocka_unit_test(a_watched_step_keeps_one_creatures_decision),
        cmocka_unit_test(the_best_has_most_children_then_most_energy_then_the_lowest_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
