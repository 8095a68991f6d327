// What must hold for each world in the registry.
#include "core/network/evaluate.h"
#include "core/worlds/registry.h"
#include "tests/support/busy_runs.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static Trial start(const BusyRun *busy, uint64_t seed, uint32_t threads) {
    Trial trial = trial_new(busy->world, seed, busy->settings);
    trial_start(&trial, threads);
    return trial;
}

TEST(every_world_describes_itself) {
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *type = world_type_at(i);
        assert_int_not_equal(fields_find(&type->parameters, "founders"), NOT_FOUND);
        assert_non_null(type->estimate_memory);
        assert_true(type->headline == NULL ||
                    fields_find(&type->series, type->headline) != NOT_FOUND);
        for (size_t field = 0; field < type->parameters.count; field++) {
            const Field *parameter = &type->parameters.fields[field];
            assert_non_null(parameter->help);
            assert_true(field_allows(parameter, parameter->initial));
        }
        Genome *sample = type->genome.sample();
        Diagnostics diagnostics = {0};
        genome_check(sample, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        genome_free(sample);
    }
}

TEST(a_run_has_its_pinned_hash_and_another_seed_has_not) {
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        Trial trial = start(busy, 1, 3);
        trial_run_to(&trial, busy->ticks);
        const Counters *counters = &trial.run->world->counters;
        assert_true(!busy->evolves || (counters->deaths > 0 && counters->mutations > 0));
        assert_int_equal(counters->births - counters->deaths,
                         trial.experiment->world->alive_count(trial.run->world));
        assert_string_equal(hash_text(run_hash(trial.run)).text, busy->hash);
        trial_free(&trial);

        trial = start(busy, 2, 1);
        trial_run_to(&trial, busy->ticks);
        assert_string_not_equal(hash_text(run_hash(trial.run)).text, busy->hash);
        trial_free(&trial);
    }
}

static void require_pinned_hash(const BusyRun *busy, RunOptions options) {
    Trial trial = trial_new(busy->world, 1, busy->settings);
    Diagnostics diagnostics = {0};
    REQUIRE(experiment_finish(trial.experiment, &diagnostics));
    trial.run = run_start(trial.experiment, options, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(trial.run != NULL);
    pool_share_every_job(trial.run->world->pool);
    trial_run_to(&trial, busy->ticks);
    if (!string_equal(hash_text(run_hash(trial.run)).text, busy->hash)) {
        check_fail(__FILE__, __LINE__, "%s %s has another hash with tuning %d on %u threads",
                   busy->world, busy->settings, (int)options.tuning, options.threads);
    }
    trial_free(&trial);
}

// These runs are too small for threads to pay, so the pool is told to share out every job.
TEST(every_code_path_gives_the_pinned_hash_on_any_number_of_threads) {
    static const RunOptions WAYS[] = {
        {.tuning = TUNING_PLAIN},
        {.threads = 1, .tuning = TUNING_PORTABLE},
        {.threads = 3, .tuning = TUNING_PORTABLE},
        {.threads = 1, .tuning = TUNING_AVX2},
        {.threads = 1},
        {.threads = 2},
        {.threads = 3},
        {.threads = 16},
    };
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
            require_pinned_hash(busy, WAYS[i]);
        }
    }
}

static void reload(Trial *trial) {
    Snapshot snapshot = run_save(trial->run);
    run_free(trial->run);
    Diagnostics diagnostics = {0};
    trial->run = run_load(trial->experiment, &snapshot, (RunOptions){.threads = 1}, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    snapshot_free(&snapshot);
}

TEST(a_run_that_is_saved_and_loaded_goes_on_the_same) {
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        Trial trial = start(busy, 1, 1);
        for (int64_t tick = 0; tick < busy->ticks; tick += 37) {
            trial_run_to(&trial, tick);
            reload(&trial);
        }
        trial_run_to(&trial, busy->ticks);
        assert_string_equal(hash_text(run_hash(trial.run)).text, busy->hash);
        trial_free(&trial);
    }
}

typedef struct Auditor {
    Observer observer;
    const World *world;
    int64_t decisions, births, deaths;
} Auditor;

static void repeat_decision(Observer *observer, const Decision *decision) {
    Auditor *auditor = (Auditor *)observer;
    if (auditor->decisions++ % 7 != 0) {
        return;
    }
    const World *world = auditor->world;
    const Body body = world->type->body(world, world_find_body(world, decision->creature));
    Networks networks = genome_networks(body.genotype->genome);
    const Network *network = &networks.items[decision->network];
    NetworkState plain = network_state_new(network);
    assert_int_equal(plain.node_count, decision->node_count);
    for (size_t node = 0; node < plain.node_count; node++) {
        plain.values[node] = decision->before[node];
        plain.draws[node] = decision->draws != NULL ? decision->draws[node] : 0;
    }
    for (size_t i = 0; i < plain.memory_count; i++) {
        plain.memory[i] = decision->memory[i];
    }
    network_step(network, &plain);
    for (size_t node = 0; node < plain.node_count; node++) {
        assert_same_real(plain.values[node], decision->after[node]);
    }
    if (decision->chosen != NOT_FOUND) {
        assert_true(
            contest_is_won_by(network, &plain, network_contest(network, &plain), decision->chosen));
    }
    network_state_free(&plain);
    networks_free(&networks);
}

static void count_event(Observer *observer, const Event *event) {
    ((Auditor *)observer)->births += event->kind == EVENT_BIRTH;
    ((Auditor *)observer)->deaths += event->kind == EVENT_DEATH;
}

TEST(the_plain_network_gives_what_the_world_did_and_watching_changes_nothing) {
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        Trial trial = start(busy, 1, 2);
        const World *world = trial.run->world;
        Auditor auditor = {{repeat_decision, count_event}, world, .births = world->counters.births};
        while (world->tick < busy->ticks) {
            run_step(trial.run, &auditor.observer, NULL);
        }
        assert_true(auditor.decisions > busy->ticks);
        assert_int_equal(auditor.births, world->counters.births);
        assert_int_equal(auditor.deaths, world->counters.deaths);
        assert_string_equal(hash_text(run_hash(trial.run)).text, busy->hash);
        trial_free(&trial);
    }
}

TEST(a_snapshot_that_lacks_any_column_is_refused) {
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        Trial trial = start(busy, 1, 1);
        trial_run_to(&trial, 10);
        Snapshot snapshot = run_save(trial.run);
        for (size_t i = 0; i < snapshot.count; i++) {
            snapshot.items[i].name[0] ^= 0x20;
            Diagnostics diagnostics = {0};
            assert_null(run_load(trial.experiment, &snapshot, (RunOptions){0}, &diagnostics));
            assert_diagnosed(&diagnostics, "is missing");
            snapshot.items[i].name[0] ^= 0x20;
        }
        snapshot_free(&snapshot);
        trial_free(&trial);
    }
}

TEST(every_living_creature_is_drawn_with_its_id) {
    for (BusyRun each = {0}, *busy = &each; busy_run_next(busy);) {
        Trial trial = start(busy, 1, 1);
        trial_run_to(&trial, 100);
        const World *world = trial.run->world;
        Scene scene = {0};
        world->type->draw(
            world, &(Viewport){.visible = {-1e6, -1e6, 1e6, 1e6}, .pixels_per_unit = 4}, &scene);
        for (size_t i = 0; i < world->type->body_count(world); i++) {
            const Body body = world->type->body(world, i);
            Box box = {0};
            assert_true(!body.alive || (scene_bounds_of(&scene, body.id, &box) &&
                                        box.left <= body.x && body.x <= box.right));
        }
        scene_free(&scene);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_describes_itself),
        cmocka_unit_test(a_run_has_its_pinned_hash_and_another_seed_has_not),
        cmocka_unit_test(every_code_path_gives_the_pinned_hash_on_any_number_of_threads),
        cmocka_unit_test(a_run_that_is_saved_and_loaded_goes_on_the_same),
        cmocka_unit_test(the_plain_network_gives_what_the_world_did_and_watching_changes_nothing),
        cmocka_unit_test(a_snapshot_that_lacks_any_column_is_refused),
        cmocka_unit_test(every_living_creature_is_drawn_with_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
