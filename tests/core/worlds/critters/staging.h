// Critters made to order, and things done to their world.
#pragma once

#include "core/worlds/critters/critters.h"
#include "core/worlds/critters/meadow.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static inline Genome *genome_with(const char *x_genes, const char *y_genes) {
    Genome *genome = genome_new(&CRITTERS, "Staged");
    value_set_text(&genome->records.items[0].genes[AXIS_X], x_genes);
    value_set_text(&genome->records.items[0].genes[AXIS_Y], y_genes);
    return genome;
}

static inline Placement placed(double x, double y, double energy) {
    return (Placement){.x = x, .y = y, .heading = (double)NAN, .energy = energy};
}

static inline Meadow *meadow_of(const Trial *trial) {
    return (Meadow *)trial->run->world;
}

static inline void plan_action(Trial *trial, int64_t tick, const char *name, Placement placement) {
    Intervention intervention = intervention_new(INTERVENTION_DO, tick);
    while (!string_equal(CRITTERS.actions[intervention.action].name, name)) {
        intervention.action++;
    }
    intervention.placement = placement;
    experiment_add(trial->experiment, intervention);
}
