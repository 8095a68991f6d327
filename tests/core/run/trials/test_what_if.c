#include "core/run/trials/fate.h"
#include "core/run/trials/what_if.h"
#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "tests/support/busy_runs.h"
#include "tests/support/check.h"

#include <sched.h>

enum { FORK_TICK = 20 };

typedef struct Rig {
    Experiment *experiment;
    Run *run;
    Body creature;
} Rig;

static Rig rig_new(const BusyRun *busy) {
    Diagnostics diagnostics = {0};
    Rig rig = {.experiment = experiment_new(world_type_find(busy->world))};
    char *settings = string_copy(busy->settings), *rest = NULL;
    for (char *word = strtok_r(settings, " \n", &rest); word != NULL;
         word = strtok_r(NULL, " \n", &rest)) {
        experiment_apply_set(rig.experiment, word, &diagnostics);
    }
    free(settings);
    experiment_finish(rig.experiment, &diagnostics);
    rig.run = run_start(rig.experiment, (RunOptions){.threads = 1}, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    while (rig.run->world->tick < FORK_TICK) {
        run_step(rig.run, NULL, NULL);
    }
    rig.creature = rig.run->world->type->body(rig.run->world, world_best_body(rig.run->world));
    REQUIRE(rig.creature.alive);
    return rig;
}

static void rig_free(Rig *rig) {
    run_free(rig->run);
    experiment_free(rig->experiment);
}

static WhatIfResult ask(const Rig *rig, const Intervention *change, uint32_t threads) {
    const WhatIf question = {rig->run, change, 1, 30, what_if_subject(rig->run, change, 1), 3, 1};
    Diagnostics diagnostics = {0};
    WhatIfResult result;
    assert_true(
        what_if_run(&question, (ReplicateOptions){.threads = threads}, &result, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(result.replicates, 3);
    return result;
}

static const Effect *effect_named(const WhatIfResult *result, const char *name) {
    for (size_t i = 0; i < result->effects.count; i++) {
        if (string_equal(result->effects.items[i].name, name)) {
            return &result->effects.items[i];
        }
    }
    check_fail(__FILE__, __LINE__, "no effect is named %s", name);
}

TEST(a_genome_in_its_own_place_has_an_effect_of_exactly_0) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Rig rig = rig_new(&busy);
        Intervention same = intervention_new(INTERVENTION_REPLACE, FORK_TICK);
        same.id = rig.creature.id;
        same.genome = genome_copy(rig.creature.genotype->genome);
        WhatIfResult result = ask(&rig, &same, 2);
        for (size_t i = 0; i < result.effects.count; i++) {
            const Effect *effect = &result.effects.items[i];
            assert_true(effect->difference.count == 0 || effect_is_absent(effect));
        }
        what_if_result_free(&result);
        intervention_free(&same);
        rig_free(&rig);
    }
}

TEST(a_removal_ends_a_life_on_any_number_of_threads) {
    size_t with_chance = 0;
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Rig rig = rig_new(&busy);
        Intervention removal = intervention_new(INTERVENTION_REMOVE, FORK_TICK);
        removal.id = rig.creature.id;
        WhatIfResult one = ask(&rig, &removal, 1), many = ask(&rig, &removal, 3);
        for (size_t i = 0; i < one.effects.count; i++) {
            for (size_t arm = 0; arm < ARM_COUNT; arm++) {
                assert_memory_equal(one.effects.items[i].values[arm],
                                    many.effects.items[i].values[arm], 3 * sizeof(double));
            }
        }
        const Effect *lifespan = effect_named(&one, "lifespan");
        assert_same_real(lifespan->means[ARM_BRANCH], (double)(FORK_TICK - rig.creature.born));
        assert_true(lifespan->difference.mean < 0);
        assert_same_real(effect_named(&one, "descendants")->means[ARM_BRANCH], 0);
        // Three equal differences are no proof, however narrow their interval.
        assert_false(effect_is_clear(effect_named(&one, "survival")));
        with_chance += one.futures_differ ? 1 : 0;
        what_if_result_free(&one);
        what_if_result_free(&many);
        rig_free(&rig);
    }
    assert_true(with_chance > 0);
}

// The same count from the bodies' own parents, tick by tick.
TEST(descendants_are_those_that_the_bodies_name) {
    enum { MOST_IDS = 100000 };
    size_t grandchildren = 0;
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Rig rig = rig_new(&busy);
        const World *world = rig.run->world;
        bool *in_line = NEW_ARRAY(bool, MOST_IDS);
        in_line[rig.creature.id] = true;
        Fate fate = fate_begin(world, rig.creature.id);
        size_t living = 0;
        for (int tick = 0; tick < 330; tick++) {
            const Id known = world->last_id;
            fate_step(&fate, rig.run);
            REQUIRE(world->last_id < MOST_IDS);
            living = 0;
            for (size_t i = 0; i < world->type->body_count(world); i++) {
                const Body body = world->type->body(world, i);
                in_line[body.id] |=
                    body.id > known && (in_line[body.parent] || in_line[body.other_parent]);
                living += body.alive && in_line[body.id] && body.id != fate.creature ? 1 : 0;
            }
        }
        assert_int_equal(fate_living_descendants(&fate, world), living);
        grandchildren += fate.descendants.count - (size_t)fate.children;
        fate_free(&fate);
        free(in_line);
        rig_free(&rig);
    }
    assert_true(grandchildren > 0);
}

static bool stall_at_five(const ReplicateTask *task, size_t index, const atomic_bool *stop) {
    (void)task;
    while (index == 5 && !atomic_load(stop)) {
        sched_yield();
    }
    return index != 5;
}

static bool until_the_rest_are_done(ReplicateWatch *watch, size_t done, size_t count) {
    (void)watch;
    return done + 1 < count;
}

TEST(stopping_keeps_only_the_replicates_before_the_first_gap) {
    ReplicateWatch watch = {until_the_rest_are_done};
    const ReplicateTask task = {stall_at_five};
    assert_int_equal(replicates_run(&task, 20, (ReplicateOptions){2, &watch}), 5);
    assert_int_equal(replicates_run(&task, 4, (ReplicateOptions){0}), 4);
    assert_int_equal(replicates_run(&task, 0, (ReplicateOptions){0}), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_genome_in_its_own_place_has_an_effect_of_exactly_0),
        cmocka_unit_test(a_removal_ends_a_life_on_any_number_of_threads),
        cmocka_unit_test(descendants_are_those_that_the_bodies_name),
        cmocka_unit_test(stopping_keeps_only_the_replicates_before_the_first_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
