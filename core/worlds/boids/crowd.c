#include "core/worlds/boids/crowd.h"

#include "core/worlds/boids/gaze.h"

enum { CELLS_IN_A_REACH = 4, CELLS_FOR_A_BOID = 2, SAMPLES = 32 };

double crowd_usual_reach(const Sky *sky) {
    double reaches = 0;
    size_t samples = 0;
    for (size_t i = 0; i < sky->boids.count; i += sky->boids.count / SAMPLES + 1, samples++) {
        const SkyBody *boid = &sky->bodies.items[sky->boids.items[i]];
        reaches += gaze_reach(&sky->rules, instincts_of(boid->genotype));
    }
    return gaze_with_margin(gaze_with_margin(reaches / maths_max((double)samples, 1)));
}

static void lay_out_cells(Sky *sky, double reach) {
    const BoidsRules *rules = &sky->rules;
    const double most = CELLS_FOR_A_BOID * (double)sky->boids.count + 64;
    const double row_height = maths_max(reach, sqrt(rules->width * rules->height / most));
    Crowd *crowd = &sky->crowd;
    crowd->rows = (uint32_t)maths_clamp(rules->height / row_height, 1, most);
    crowd->columns =
        (uint32_t)maths_clamp(CELLS_IN_A_REACH * rules->width / reach, 1, most / crowd->rows);
}

static void sight(const Job *job, size_t first, size_t end) {
    const Sorting *sorting = (const Sorting *)job;
    const Sky *sky = sorting->sky;
    const Crowd crowd = sky->crowd;
    const Vector scale = sighting_scale(&sky->rules);
    bool is_mixed = false;
    for (size_t i = first; i < end; i++) {
        const uint32_t index = sky->boids.items[i];
        const SkyBody *boid = &sky->bodies.items[index];
        const Sighting seen = sighting_of(sky_place(sky, index), sighting_course(boid), scale);
        crowd.unsorted.items[index] = seen;
        crowd.cell.items[index] = crowd_cell(&crowd, seen);
        is_mixed |= instincts_of(boid->genotype) != crowd.common_instincts;
    }
    if (is_mixed) {
        atomic_store(sorting->is_mixed, true);
    }
}

// A counting sort. It moves only indices, as it is the part of a tick that threads cannot share.
static void give_slots(Crowd *crowd, const uint32_t *boids, size_t count) {
    const size_t cells = (size_t)crowd->columns * crowd->rows;
    uint32_t *start = LIST_RESERVE(&crowd->cell_start, cells + 1);
    uint32_t *body = LIST_RESERVE(&crowd->body, count);
    const uint32_t *cell_of = crowd->cell.items;
    memset(start, 0, (cells + 1) * sizeof *start);
    for (size_t i = 0; i < count; i++) {
        start[cell_of[boids[i]]]++;
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cells; cell++) {
        total += start[cell];
        start[cell] = total;
    }
    // Filling each cell from its end leaves `start` at its beginning.
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = boids[i];
        body[--start[cell_of[index]]] = index;
    }
}

static void gather(const Job *job, size_t first, size_t end) {
    const Crowd crowd = ((const Sorting *)job)->sky->crowd;
    for (size_t slot = first; slot < end; slot++) {
        crowd.sightings.items[slot] = crowd.unsorted.items[crowd.body.items[slot]];
    }
}

// Judged by the own rows of a few boids.
static double usual_company(const Crowd *crowd, size_t count, double columns_in_reach) {
    const uint32_t aside = (uint32_t)maths_min(columns_in_reach, crowd->columns);
    size_t company = 0;
    size_t samples = 0;
    for (size_t slot = 0; slot < count; slot += count / SAMPLES + 1, samples++) {
        const Sighting seen = crowd->sightings.items[slot];
        const uint32_t *row =
            &crowd->cell_start.items[(size_t)crowd_line(seen.y, crowd->rows) * crowd->columns];
        const uint32_t column = crowd_line(seen.x, crowd->columns);
        company += row[column + aside < crowd->columns ? column + aside + 1 : crowd->columns] -
                   row[column > aside ? column - aside : 0];
    }
    return 2 * series_mean((double)company, samples);
}

double crowd_sort(Sky *sky, Job sight_batches) {
    Crowd *crowd = &sky->crowd;
    const size_t count = sky->boids.count;
    if (count == 0) {
        crowd->common_instincts = NULL;
        return 0;
    }
    const double reach = crowd_usual_reach(sky);
    lay_out_cells(sky, reach);
    LIST_RESERVE(&crowd->unsorted, sky->bodies.count);
    LIST_RESERVE(&crowd->cell, sky->bodies.count);
    LIST_RESERVE(&crowd->sightings, count);
    crowd->common_instincts = instincts_of(sky->bodies.items[sky->boids.items[0]].genotype);
    atomic_bool is_mixed = false;
    const Sorting sighting = {sky->obstacles.count > 0 ? (Job){sight} : sight_batches, sky,
                              &is_mixed};
    pool_run(sky->world.pool, &sighting.job, count, crowd->job_cost);
    if (is_mixed) {
        crowd->common_instincts = NULL;
    }
    give_slots(crowd, sky->boids.items, count);
    pool_run(sky->world.pool, &(Sorting){{gather}, sky, NULL}.job, count, crowd->job_cost);
    return usual_company(crowd, count, reach / sky->rules.width * crowd->columns);
}

void crowd_free(Crowd *crowd) {
    free(crowd->cell_start.items);
    free(crowd->sightings.items);
    free(crowd->body.items);
    free(crowd->unsorted.items);
    free(crowd->cell.items);
}
