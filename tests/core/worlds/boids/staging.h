// Setting up boids for tests.
#pragma once

#include "core/worlds/boids/boids.h"
#include "core/worlds/boids/obstacles.h"
#include "core/worlds/genome_edit.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static inline Genome *with_gene(Genome *genome, const char *gene, const char *value) {
    Diagnostics diagnostics = {0};
    const size_t field = fields_find(&BOIDS_KINDS[0].genes, gene);
    REQUIRE(field != NOT_FOUND);
    genome_set_gene(genome, 0, field, value, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return genome;
}

static inline Genome *standard_boid(Steering steering) {
    return boids_founder(steering, BOID_USUAL_VISION);
}

static inline Placement at(double x, double y, double heading) {
    return (Placement){.x = x, .y = y, .heading = heading, .energy = (double)NAN};
}

static inline Placement disc(double x, double y, double radius) {
    Placement placement = at(x, y, (double)NAN);
    placement.radius = radius;
    return placement;
}

// Takes the genome.
static inline void add_scattered(Trial *trial, Genome *genome, int64_t count) {
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome;
    add.count = count;
    experiment_add(trial->experiment, add);
}

static inline Sky *sky_of(const Trial *trial) {
    return (Sky *)trial->run->world;
}

// By plain geometry, and not by the world's own test.
static inline size_t boids_inside_obstacles(const Trial *trial) {
    const Sky *sky = sky_of(trial);
    size_t count = 0;
    for (size_t i = 0; i < sky->obstacles.count; i++) {
        const Vector centre = sky_place(sky, sky->obstacles.items[i]);
        for (size_t j = 0; j < sky->boids.count; j++) {
            const Vector place = sky_place(sky, sky->boids.items[j]);
            count += hypot(remainder(place.x - centre.x, sky->rules.width),
                           remainder(place.y - centre.y, sky->rules.height)) <
                     sky->bodies.items[sky->obstacles.items[i]].radius;
        }
    }
    return count;
}

// The same, summed over the ticks up to `tick`.
static inline size_t trespasses_until(Trial *trial, int64_t tick) {
    size_t count = 0;
    for (int64_t next = trial->run != NULL ? trial->run->world->tick : 0; next <= tick; next++) {
        trial_run_to(trial, next);
        count += boids_inside_obstacles(trial);
    }
    return count;
}
