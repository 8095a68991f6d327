// The parts of a tick that take each boid by itself, where there are no obstacles. They go through
// a batch in stages, so that the compiler can vectorise the arithmetic. Like squads_lanes.h, this
// is compiled once for each width of vector.
#pragma once

#include "core/worlds/boids/gaze.h"
#include "core/worlds/boids/lanes.h"
#include "core/worlds/boids/squads.h"

enum { BATCH = 64 };

IN_LANES size_t batch_size(size_t first, size_t end) {
    return end - first < BATCH ? end - first : BATCH;
}

// One of the next batch, as the processor does not fetch ahead across a batch's stages.
IN_LANES void prefetch_body(const Sky *sky, size_t index) {
    if (index < sky->bodies.count) {
        __builtin_prefetch(&sky->bodies.items[index]);
    }
}

// Returns whether any has other instincts than the crowd's common ones.
IN_LANES bool sight_batch(const Sky *sky, size_t first, size_t count) {
    const Crowd crowd = sky->crowd;
    const Vector scale = sighting_scale(&sky->rules);
    const SkyBody *boids = &sky->bodies.items[first];
    Vector courses[BATCH];
    bool is_mixed = false;
    for (size_t i = 0; i < count; i++) {
        prefetch_body(sky, first + i + BATCH);
        courses[i] = sighting_course(&boids[i]);
        is_mixed |= instincts_of(boids[i].genotype) != crowd.common_instincts;
    }
    for (size_t i = 0; i < count; i++) {
        const Sighting seen = sighting_of(sky_place(sky, first + i), courses[i], scale);
        crowd.unsorted.items[first + i] = seen;
        crowd.cell.items[first + i] = crowd_cell(&crowd, seen);
    }
    return is_mixed;
}

LANES_TARGET static void sight_batches(const Job *job, size_t first, size_t end) {
    const Sorting *sorting = (const Sorting *)job;
    bool is_mixed = false;
    for (; first < end; first += BATCH) {
        is_mixed |= sight_batch(sorting->sky, first, batch_size(first, end));
    }
    if (is_mixed) {
        atomic_store(sorting->is_mixed, true);
    }
}

// Hardly any boid crosses an edge, so a batch is folded only if one does.
IN_LANES void fold(double *values, size_t count, double side) {
    int64_t outside = 0;
    for (size_t i = 0; i < count; i++) {
        outside += (values[i] < 0) | (values[i] >= side);
    }
    for (size_t i = 0; outside > 0 && i < count; i++) {
        values[i] = sky_folded(values[i], side);
    }
}

IN_LANES void fly_batch_simply(Sky *sky, size_t first, size_t count) {
    SkyBody *boids = &sky->bodies.items[first];
    const Vector *forces = &sky->forces.items[first];
    double *x = &sky->x.items[first];
    double *y = &sky->y.items[first];
    Vector pulled[BATCH];
    double lengths[BATCH];
    double scales[BATCH];
    Vector velocities[BATCH];
    for (size_t i = 0; i < count; i++) {
        pulled[i] = sky_along(boids[i].velocity, forces[i], 1);
    }
    for (size_t i = 0; i < count; i++) {
        lengths[i] = sky_length(pulled[i]);
        scales[i] = 1 / maths_max(lengths[i], SKY_TINY);
    }
    for (size_t i = 0; i < count; i++) {
        velocities[i] =
            lengths[i] > SKY_TINY ? sky_scaled(pulled[i], scales[i]) : boids[i].velocity;
        boids[i].velocity = velocities[i];
        boids[i].flight = FLIGHT_FREE;
        prefetch_body(sky, first + i + BATCH);
    }
    for (size_t i = 0; i < count; i++) {
        x[i] += velocities[i].x;
        y[i] += velocities[i].y;
    }
    fold(x, count, sky->rules.width);
    fold(y, count, sky->rules.height);
}

LANES_TARGET static void fly_batches_simply(const Job *job, size_t first, size_t end) {
    for (; first < end; first += BATCH) {
        fly_batch_simply(((const Flying *)job)->sky, first, batch_size(first, end));
    }
}
