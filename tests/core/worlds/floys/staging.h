// Floys with chosen genes, for the tests.
#pragma once

#include "core/worlds/floys/genes.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static inline FloyGenes floy_with(FloySide side, FloyGene gene, double value) {
    FloyGenes genes = floy_genes_default(side);
    genes.of[gene] = value;
    return genes;
}

static inline FloyGenes floy_of_class(FloySide side, FloyClass kind) {
    FloyGenes genes = floy_with(side, FLOY_AGGRESSION_1, kind != CLASS_PACIFIST);
    genes.of[FLOY_AGGRESSION_2] = kind == CLASS_FIGHTER;
    return genes;
}

static inline void add_floys(Trial *trial, FloyGenes genes, int count) {
    for (int i = 0; i < count; i++) {
        trial_add(trial, floy_genes_write(&genes, "Floy"), PLACE_ANYWHERE);
    }
}

static inline void add_floy_at(Trial *trial, FloyGenes genes, double x, double y, double energy) {
    trial_add(trial, floy_genes_write(&genes, "Floy"),
              (Placement){.x = x, .y = y, .energy = energy});
}

static inline void call_intruder(Trial *trial, int64_t tick, double x, double y) {
    Intervention intruder = intervention_new(INTERVENTION_DO, tick);
    intruder.placement.x = x;
    intruder.placement.y = y;
    experiment_add(trial->experiment, intruder);
}

static inline void step_once(Trial *trial) {
    trial_run_to(trial, trial->run != NULL ? trial->run->world->tick + 1 : 1);
}

// Or until the run ends.
static inline void run_to_generation(Trial *trial, int generation) {
    do {
        step_once(trial);
    } while (trial_series(trial, "generation") < generation && !run_has_ended(trial->run));
}

static inline double body_value(const Trial *trial, Id id, const char *name) {
    return trial_body(trial, id).values[fields_find(&trial->experiment->world->body_values, name)];
}
