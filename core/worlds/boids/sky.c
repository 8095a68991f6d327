#include "core/worlds/boids/sky.h"

static void keep(Sky *sky, SkyBody body, Vector place) {
    const uint32_t index = (uint32_t)sky->bodies.count;
    LIST_PUSH(&sky->bodies, body);
    LIST_PUSH(&sky->x, place.x);
    LIST_PUSH(&sky->y, place.y);
    if (body.genotype != NULL) {
        LIST_PUSH(&sky->boids, index);
    } else {
        LIST_PUSH(&sky->obstacles, index);
    }
}

void sky_append(Sky *sky, SkyBody body, Vector place) {
    genotype_retain(body.genotype);
    keep(sky, body, place);
}

void sky_remove(Sky *sky, const uint32_t *indices, size_t count) {
    const size_t before = sky->bodies.count;
    sky->bodies.count = sky->x.count = sky->y.count = sky->boids.count = sky->obstacles.count = 0;
    for (size_t i = 0, removed = 0; i < before; i++) {
        if (removed < count && indices[removed] == i) {
            genotype_release(sky->bodies.items[i].genotype);
            removed++;
        } else {
            keep(sky, sky->bodies.items[i], sky_place(sky, i));
        }
    }
}

void sky_free(Sky *sky) {
    for (size_t i = 0; i < sky->bodies.count; i++) {
        genotype_release(sky->bodies.items[i].genotype);
    }
    free(sky->bodies.items);
    free(sky->x.items);
    free(sky->y.items);
    free(sky->boids.items);
    free(sky->obstacles.items);
    free(sky->forces.items);
    crowd_free(&sky->crowd);
    grid_free(&sky->plain_grid);
    grid_free(&sky->obstacle_grid);
    free(sky);
}
