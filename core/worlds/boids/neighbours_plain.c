// The plain path: one boid and one neighbour at a time, on the common grid.
#include "core/worlds/boids/gaze.h"
#include "core/worlds/boids/neighbours.h"

typedef struct Watcher {
    Sighting own;
    Gaze gaze;
    float step_x, step_y;
    int64_t sums[SUMS];
} Watcher;

static void meet_simply(Watcher *watcher, Sighting other) {
    const Gaze *gaze = &watcher->gaze;
    const float x = (float)(int32_t)(other.x - watcher->own.x) * watcher->step_x;
    const float y = (float)(int32_t)(other.y - watcher->own.y) * watcher->step_y;
    const float squared = x * x + y * y;
    if (squared > gaze->ranges[TERM_COHESION]) {
        return;
    }
    const int32_t offset_x = (int32_t)(x * gaze->offset_scale);
    const int32_t offset_y = (int32_t)(y * gaze->offset_scale);
    if (squared < gaze->ranges[TERM_SEPARATION]) {
        watcher->sums[SUM_CLOSE] -= offset_x;
        watcher->sums[SUM_CLOSE + 1] -= offset_y;
    }
    watcher->sums[SUM_COURSE] += other.course_x;
    watcher->sums[SUM_COURSE + 1] += other.course_y;
    watcher->sums[SUM_OFFSET] += offset_x;
    watcher->sums[SUM_OFFSET + 1] += offset_y;
    watcher->sums[SUM_COUNTED]++;
}

static bool counts_for(const Gaze *gaze, SteeringTerm term, float squared, float facing) {
    return squared < gaze->all_round ||
           (squared <= gaze->ranges[term] && facing >= gaze->cosines[term] * squared);
}

static void meet_as_reynolds(Watcher *watcher, Sighting other) {
    const Gaze *gaze = &watcher->gaze;
    const Sighting own = watcher->own;
    const float x = (float)(int32_t)(other.x - own.x) * watcher->step_x;
    const float y = (float)(int32_t)(other.y - own.y) * watcher->step_y;
    const float squared = x * x + y * y;
    const float ahead = x * ((float)own.course_x / GAZE_ONE) + y * ((float)own.course_y / GAZE_ONE);
    const float facing = ahead * fabsf(ahead);
    if (counts_for(gaze, TERM_SEPARATION, squared, facing)) {
        const float push = gaze->push_scale / (squared + gaze->softening);
        watcher->sums[SUM_CLOSE] -= (int32_t)(x * push);
        watcher->sums[SUM_CLOSE + 1] -= (int32_t)(y * push);
    }
    if (counts_for(gaze, TERM_ALIGNMENT, squared, facing)) {
        watcher->sums[SUM_COURSE] += (other.course_x - own.course_x) / 2;
        watcher->sums[SUM_COURSE + 1] += (other.course_y - own.course_y) / 2;
    }
    if (counts_for(gaze, TERM_COHESION, squared, facing)) {
        watcher->sums[SUM_OFFSET] += (int32_t)(x * gaze->offset_scale);
        watcher->sums[SUM_OFFSET + 1] += (int32_t)(y * gaze->offset_scale);
    }
    watcher->sums[SUM_COUNTED] += squared == 0;
}

static Vector summed(const Watcher *watcher, Sum sum) {
    return (Vector){(double)watcher->sums[sum], (double)watcher->sums[sum + 1]};
}

// Adds the number of boids that it looks at to `met`.
static Urges look_around(const Sky *sky, uint32_t slot, size_t *met) {
    const Grid *grid = &sky->plain_grid;
    const Sighting *sightings = sky->crowd.sightings.items;
    const SkyBody *boid = &sky->bodies.items[grid->item[slot]];
    const Instincts *instincts = instincts_of(boid->genotype);
    const bool is_simple = instincts->steering == STEERING_SIMPLE;
    Watcher watcher = {.own = sightings[slot],
                       .gaze = gaze_of(&sky->rules, instincts),
                       .step_x = sighting_step(sky->rules.width),
                       .step_y = sighting_step(sky->rules.height)};
    const Vector place = {grid->x[slot], grid->y[slot]};
    GridWalk walk = grid_walk(grid, place, gaze_with_margin(watcher.gaze.reach));
    while (grid_next_run(&walk)) {
        for (uint32_t other = walk.first; other < walk.end; other++) {
            if (is_simple) {
                meet_simply(&watcher, sightings[other]);
            } else {
                meet_as_reynolds(&watcher, sightings[other]);
            }
        }
        *met += walk.end - walk.first;
    }
    const Tally tally = {summed(&watcher, SUM_CLOSE), summed(&watcher, SUM_COURSE),
                         summed(&watcher, SUM_OFFSET), (double)watcher.sums[SUM_COUNTED]};
    return tally_urges(sky, boid, watcher.own, tally);
}

double neighbours_sense_plainly(Sky *sky, Urges *urges) {
    const size_t count = sky->boids.count;
    const BoidsRules *rules = &sky->rules;
    Grid *grid = &sky->plain_grid;
    grid_build(grid, grid_shape_tiling(rules->width, rules->height, crowd_usual_reach(sky), count),
               sky->x.items, sky->y.items, sky->boids.items, count);
    Sighting *sightings = LIST_RESERVE(&sky->crowd.sightings, count);
    const Vector scale = sighting_scale(rules);
    for (size_t slot = 0; slot < count; slot++) {
        const Vector course = sighting_course(&sky->bodies.items[grid->item[slot]]);
        sightings[slot] = sighting_of((Vector){grid->x[slot], grid->y[slot]}, course, scale);
    }
    Vector *forces = LIST_RESERVE(&sky->forces, sky->bodies.count);
    size_t met = 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        const uint32_t index = grid->item[slot];
        const Urges own = look_around(sky, slot, &met);
        forces[index] = urges_weigh(&own, instincts_of(sky->bodies.items[index].genotype));
        if (urges != NULL) {
            urges[index] = own;
        }
    }
    return 100 * (double)count + 3 * (double)met;
}
