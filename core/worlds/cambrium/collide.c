#include "core/worlds/cambrium/collide.h"

#include "core/worlds/cambrium/overlaps.h"

#define LEAST_DISTANCE 0.001

enum { PASSES = 2 };

static void part(Pond *pond, Overlap pair, uint32_t pass) {
    const uint32_t a = pair.newer;
    const uint32_t b = pair.older;
    Vector apart = {pond->x[a] - pond->x[b], pond->y[a] - pond->y[b]};
    const double reach = pond->radius[a] + pond->radius[b];
    const double distance_squared = apart.x * apart.x + apart.y * apart.y;
    if (distance_squared >= reach * reach) {
        return;
    }
    if (distance_squared == 0) {
        Random random = world_random(&pond->world, pond->lives[a].id, DRAW_PARTING + pass);
        random.counter = hash_integer(random.counter, (uint64_t)pond->lives[b].id);
        const Vector direction = maths_direction(random_between(&random, -PI, PI));
        apart = (Vector){direction.x * LEAST_DISTANCE, direction.y * LEAST_DISTANCE};
    }
    const double share = pond->energy[a] / (pond->energy[a] + pond->energy[b]);
    pond->vx[a] = pond->vx[b] += (pond->vx[a] - pond->vx[b]) * share;
    pond->vy[a] = pond->vy[b] += (pond->vy[a] - pond->vy[b]) * share;

    // Each moves away from the contact point, which divides the line between them as their radii.
    const double push = 1 / maths_max(sqrt(distance_squared), LEAST_DISTANCE) - 0.99 / reach;
    pond->x[a] += push * pond->radius[a] * apart.x;
    pond->y[a] += push * pond->radius[a] * apart.y;
    pond->x[b] -= push * pond->radius[b] * apart.x;
    pond->y[b] -= push * pond->radius[b] * apart.y;
}

int64_t collide(Pond *pond) {
    size_t work = 0;
    pond_measure(pond);
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        overlaps_list(pond);
        for (size_t i = 0; i < pond->overlaps.count; i++) {
            part(pond, pond->overlaps.items[i], pass);
        }
        work += 40 * pond->count + 25 * pond->overlaps.count;
        if (pond->overlaps.count == 0) {
            break;
        }
    }
    return (int64_t)work;
}
