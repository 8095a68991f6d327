#include "tests/fuzz/run_properties.h"

#include "core/run/footprint.h"
#include "formats/experiment_file.h"
#include "tests/fuzz/target.h"

// Larger worlds are legal, but would take the time of thousands of inputs.
#define MOST_BYTES_TO_RUN 2.5e6

void apply_settings(Experiment *experiment, const char *settings) {
    while (*settings != '\0') {
        Diagnostics diagnostics = {0};
        char *setting = string_copy_bytes(settings, strcspn(settings, " "));
        PROPERTY_OF(experiment_apply_set(experiment, setting, &diagnostics), setting, &diagnostics);
        settings += strlen(setting);
        settings += strspn(settings, " ");
        free(setting);
    }
}

Experiment *experiment_with(const WorldType *world, const char *settings) {
    Experiment *experiment = experiment_new(world);
    apply_settings(experiment, settings);
    return experiment;
}

static void look_at(const World *world) {
    const WorldType *type = world->type;
    double series[MOST_SERIES];
    type->measure(world, series);
    const Box bounds = type->bounds(world);
    const Viewport viewport = {.visible = bounds,
                               .pixels_per_unit = 800 / fmax(bounds.right - bounds.left, 1)};
    Scene scene = {0};
    type->draw(world, &viewport, &scene);
    const size_t best = world_best_body(world);
    if (best != NOT_FOUND && type->draw_senses != NULL && type->body(world, best).alive) {
        type->draw_senses(world, best, &viewport, &scene);
    }
    scene_free(&scene);
    for (size_t i = 0; i < world_gene_pool_size(world); i++) {
        PROPERTY(type->gene_pool_entry(world, i).genotype != NULL);
    }
}

void exercise_run(Run *run, int steps) {
    look_at(run->world);
    for (int i = 0; i < steps && !run_has_ended(run); i++) {
        run_step(run, NULL, NULL);
    }
    look_at(run->world);
}

void check_experiment_runs(const Experiment *experiment) {
    if (footprint_of_run(experiment) > MOST_BYTES_TO_RUN) {
        return;
    }
    const RunOptions options = {.threads = 1};
    Diagnostics diagnostics = {0};
    Run *run = run_start(experiment, options, &diagnostics);
    check_verdict(run != NULL, &diagnostics);
    if (run == NULL) {
        return;
    }
    exercise_run(run, 3);
    Snapshot snapshot = run_save(run);
    Run *loaded = run_load(experiment, &snapshot, options, &diagnostics);
    PROPERTY_OF(loaded != NULL, NULL, &diagnostics);
    PROPERTY(run_hash(loaded) == snapshot_hash(&snapshot));
    run_free(loaded);
    snapshot_free(&snapshot);
    run_free(run);
}
