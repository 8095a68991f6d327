#include "core/run/solo.h"

static void apply_setting(Experiment *experiment, const char *setting, Diagnostics *diagnostics) {
    const size_t length = strcspn(setting, "=");
    char *name = string_copy_bytes(setting, length);
    experiment_set(experiment, name, setting + length + 1, diagnostics);
    free(name);
}

Experiment *experiment_solo(const Genome *genome, const Value *parameters, uint64_t seed,
                            Diagnostics *diagnostics) {
    const WorldType *world = genome->world;
    Experiment *experiment = experiment_new(world);
    experiment->seed = seed;
    if (parameters != NULL) {
        values_free(experiment->parameters, world->parameters.count);
        experiment->parameters = values_copy(parameters, world->parameters.count);
    }
    for (size_t i = 0; world->solo_settings != NULL && world->solo_settings[i] != NULL; i++) {
        apply_setting(experiment, world->solo_settings[i], diagnostics);
    }
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome_copy(genome);
    experiment_add(experiment, add);
    if (!experiment_finish(experiment, diagnostics)) {
        experiment_free(experiment);
        return NULL;
    }
    return experiment;
}
