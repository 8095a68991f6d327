#include "tests/support/trial.h"

#include "core/worlds/registry.h"
#include "tests/support/check.h"

Trial trial_new(const char *world, uint64_t seed, const char *settings) {
    REQUIRE(world_type_find(world) != NULL);
    Trial trial = {.experiment = experiment_new(world_type_find(world))};
    trial.experiment->seed = seed;
    trial_set(&trial, settings);
    return trial;
}

void trial_set(Trial *trial, const char *settings) {
    char *words = string_copy(settings);
    char *rest = NULL;
    Diagnostics diagnostics = {0};
    for (char *name = strtok_r(words, " ", &rest); name != NULL;
         name = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(name, '=');
        REQUIRE(equals != NULL);
        *equals = '\0';
        experiment_set(trial->experiment, name, equals + 1, &diagnostics);
    }
    free(words);
    assert_no_diagnostics(&diagnostics);
}

void trial_add(Trial *trial, Genome *genome, Placement placement) {
    Diagnostics diagnostics = {0};
    if (!genome_check(genome, &diagnostics)) {
        assert_no_diagnostics(&diagnostics);
    }
    diagnostics_free(&diagnostics);
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome;
    add.placement = placement;
    experiment_add(trial->experiment, add);
}

void trial_add_kind(Trial *trial, size_t body_kind, Placement placement) {
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.body_kind = body_kind;
    add.placement = placement;
    experiment_add(trial->experiment, add);
}

void trial_start(Trial *trial, uint32_t threads) {
    Diagnostics diagnostics = {0};
    if (experiment_finish(trial->experiment, &diagnostics)) {
        trial->run = run_start(trial->experiment, (RunOptions){.threads = threads}, &diagnostics);
    }
    assert_no_diagnostics(&diagnostics);
    REQUIRE(trial->run != NULL);
}

void trial_run_to(Trial *trial, int64_t tick) {
    if (trial->run == NULL) {
        trial_start(trial, 1);
    }
    Diagnostics warnings = {0};
    while (trial->run->world->tick < tick) {
        run_step(trial->run, NULL, &warnings);
    }
    assert_no_diagnostics(&warnings);
}

double trial_series(const Trial *trial, const char *name) {
    const WorldType *type = trial->experiment->world;
    const size_t index = fields_find(&type->series, name);
    REQUIRE(index != NOT_FOUND);
    double *series = NEW_ARRAY(double, type->series.count);
    type->measure(trial->run->world, series);
    const double value = series[index];
    free(series);
    return value;
}

Body trial_body(const Trial *trial, Id id) {
    const size_t index = world_find_body(trial->run->world, id);
    REQUIRE(index != NOT_FOUND);
    return trial->experiment->world->body(trial->run->world, index);
}

void trial_free(Trial *trial) {
    run_free(trial->run);
    experiment_free(trial->experiment);
    *trial = (Trial){0};
}

void trial_expect_no_start(Trial *trial, const char *message) {
    Diagnostics diagnostics = {0};
    if (experiment_finish(trial->experiment, &diagnostics)) {
        assert_null(run_start(trial->experiment, (RunOptions){.threads = 1}, &diagnostics));
    }
    assert_diagnosed(&diagnostics, message);
    trial_free(trial);
}

void trial_compare_paths(Trial *trial, int64_t ticks, const char *label) {
    trial_start(trial, 3);
    Diagnostics diagnostics = {0};
    Run *plain = run_start(trial->experiment, (RunOptions){.tuning = TUNING_PLAIN}, &diagnostics);
    assert_non_null(plain);
    for (int64_t tick = 1; tick <= ticks; tick++) {
        run_step(plain, NULL, NULL);
        run_step(trial->run, NULL, NULL);
        if (tick % 10 == 0 && run_hash(plain) != run_hash(trial->run)) {
            fail_msg("the paths differ by tick %d of \"%s\"", (int)tick, label);
        }
    }
    run_free(plain);
    diagnostics_free(&diagnostics);
    trial_free(trial);
}
