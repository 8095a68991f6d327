// Setting up roads for tests, and reading them from outside.
#pragma once

#include "core/worlds/traffic/placing.h"
#include "core/worlds/traffic/track.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static inline const Road *road_of(const Trial *trial) {
    return (const Road *)trial->run->world;
}

static inline Genome *driver_with(double aggression, DriverGene gene, double value) {
    Genome *genome = driver_genome("Test", aggression);
    value_set_number(&genome->records.items[0].genes[gene], value);
    return genome;
}

static inline Placement place_on(const Trial *trial, double lane, double metres) {
    TrafficRules rules = {0};
    fields_unpack(&trial->experiment->world->parameters, trial->experiment->parameters, &rules);
    const Track track = track_of(&rules);
    const Vector point = track_pose(&track, (Spot){metres, track_lane_offset(&track, lane)}).point;
    Placement placement = PLACE_ANYWHERE;
    placement.x = point.x;
    placement.y = point.y;
    return placement;
}

// Takes the genome.
static inline void add_cars(Trial *trial, int64_t tick, Genome *genome, int64_t count) {
    Intervention add = intervention_new(INTERVENTION_ADD, tick);
    add.genome = genome;
    add.count = count;
    experiment_add(trial->experiment, add);
}

static inline void act_at(Trial *trial, int64_t tick, TrafficAction action, Placement placement) {
    Intervention act = intervention_new(INTERVENTION_DO, tick);
    act.action = action;
    act.placement = placement;
    experiment_add(trial->experiment, act);
}
