#include "core/worlds/boids/series.h"

#include "core/worlds/boids/sky.h"

enum { ORDER, FLOCKS, LARGEST_FLOCK, LOCAL_ORDER, NEIGHBOURS, MEAN_SPEED, AVOIDING, BUMPS };
enum { SMALLEST_FLOCK = 3 };

const Field BOIDS_SERIES[BOIDS_SERIES_COUNT] = {
    [ORDER] = {"order", FIELD_REAL, NULL, 0, 1,
               .help = "length of the mean heading: 1 when all fly the same way"},
    [FLOCKS] = {"flocks", FIELD_INTEGER,
                .help = "groups of three or more, joined by gaps of at most flock-distance"},
    [LARGEST_FLOCK] = {"largest-flock", FIELD_INTEGER, .help = "boids in the largest group"},
    [LOCAL_ORDER] = {"local-order", FIELD_REAL, NULL, -1, 1,
                     .help = "mean cosine between the headings of boids within flock-distance"},
    [NEIGHBOURS] = {"neighbours", FIELD_REAL, .help = "others within flock-distance, on average"},
    [MEAN_SPEED] = {"mean-speed", FIELD_REAL, .help = "in a second; for a simple boid, in a tick"},
    [AVOIDING] = {"avoiding", FIELD_INTEGER, .help = "boids that have an obstacle ahead"},
    [BUMPS] = {"bumps", FIELD_INTEGER, .help = "times that a boid has hit an obstacle, so far"},
};

// Boids by slot, in groups: each points to another of its group, and the root to itself.
typedef struct Groups {
    Grid grid;
    uint32_t *leader;
    Vector *heading;
    uint32_t *near; // scratch
    size_t pairs;
    double agreement;
} Groups;

static uint32_t root_of(Groups *groups, uint32_t slot) {
    while (groups->leader[slot] != slot) {
        groups->leader[slot] = groups->leader[groups->leader[slot]];
        slot = groups->leader[slot];
    }
    return slot;
}

// Lists the earlier slots within flock-distance. It has no branch on that, which is unpredictable.
static size_t list_near(const Sky *sky, const Grid *grid, uint32_t slot, uint32_t *near) {
    const double reach = sky->rules.flock_distance;
    const Vector place = {grid->x[slot], grid->y[slot]};
    size_t count = 0;
    for (GridWalk walk = grid_walk(grid, place, reach); grid_next_run(&walk);) {
        const uint32_t end = walk.end < slot ? walk.end : slot;
        for (uint32_t other = walk.first; other < end; other++) {
            const Vector across = {fabs(grid->x[other] - place.x), fabs(grid->y[other] - place.y)};
            const Vector gap = {maths_min(across.x, sky->rules.width - across.x),
                                maths_min(across.y, sky->rules.height - across.y)};
            near[count] = other;
            count += sky_dot(gap, gap) <= reach * reach;
        }
    }
    return count;
}

static void join_earlier(const Sky *sky, Groups *groups, uint32_t slot) {
    const size_t count = list_near(sky, &groups->grid, slot, groups->near);
    const uint32_t root = count > 0 ? root_of(groups, groups->near[0]) : slot;
    groups->leader[slot] = root;
    groups->pairs += count;
    double agreement = groups->agreement;
    for (size_t i = 0; i < count; i++) {
        const uint32_t other = groups->near[i];
        agreement += sky_dot(groups->heading[slot], groups->heading[other]);
        if (groups->leader[other] != root) {
            groups->leader[root_of(groups, other)] = root;
            groups->leader[other] = root;
        }
    }
    groups->agreement = agreement;
}

static void measure_groups(const Sky *sky, double *series) {
    const size_t count = sky->boids.count;
    Groups groups = {.leader = NEW_ARRAY(uint32_t, count),
                     .heading = NEW_ARRAY(Vector, count),
                     .near = NEW_ARRAY(uint32_t, count)};
    const BoidsRules *rules = &sky->rules;
    grid_build(&groups.grid,
               grid_shape_tiling(rules->width, rules->height, rules->flock_distance, count),
               sky->x.items, sky->y.items, sky->boids.items, count);
    for (uint32_t slot = 0; slot < count; slot++) {
        groups.heading[slot] = sky_heading(&sky->bodies.items[groups.grid.item[slot]]);
    }
    for (uint32_t slot = 0; slot < count; slot++) {
        join_earlier(sky, &groups, slot);
    }
    uint32_t *sizes = NEW_ARRAY(uint32_t, count);
    series[FLOCKS] = series[LARGEST_FLOCK] = 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        const uint32_t size = ++sizes[root_of(&groups, slot)];
        series[FLOCKS] += size == SMALLEST_FLOCK;
        series[LARGEST_FLOCK] = maths_max(series[LARGEST_FLOCK], size);
    }
    series[LOCAL_ORDER] = series_mean(groups.agreement, groups.pairs);
    series[NEIGHBOURS] = series_mean(2 * (double)groups.pairs, count);
    free(sizes);
    free(groups.leader);
    free(groups.heading);
    free(groups.near);
    grid_free(&groups.grid);
}

void boids_measure(const World *world, double *series) {
    const Sky *sky = (const Sky *)world;
    Vector headings = {0, 0};
    double speeds = 0;
    series[AVOIDING] = 0;
    for (size_t i = 0; i < sky->boids.count; i++) {
        const SkyBody *boid = &sky->bodies.items[sky->boids.items[i]];
        headings = sky_along(headings, sky_heading(boid), 1);
        speeds += sky_length(boid->velocity);
        series[AVOIDING] += boid->flight != FLIGHT_FREE;
    }
    const double count = (double)sky->boids.count;
    series[ORDER] = series_mean(maths_min(sky_length(headings), count), sky->boids.count);
    series[MEAN_SPEED] = series_mean(speeds, sky->boids.count);
    series[BUMPS] = (double)sky->bumps;
    measure_groups(sky, series);
}
