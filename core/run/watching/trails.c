#include "core/run/watching/trails_prints.h"

// Trails pass through the multiples of this, so that they are the same however a tick was reached.
static int64_t stride_of(const Trails *trails) {
    return (trails->length + TRAIL_MOST_POINTS - 1) / TRAIL_MOST_POINTS;
}

static size_t count_before(const Trails *trails, int64_t tick) {
    size_t count = trails->prints.count;
    while (count > 0 && trails->prints.items[count - 1]->tick >= tick) {
        count--;
    }
    return count;
}

static bool is_at(const Trails *trails, size_t index, int64_t tick) {
    return index < trails->prints.count && trails->prints.items[index]->tick == tick;
}

static void release(Footprints *prints) {
    if (atomic_fetch_sub(&prints->references, 1) == 1) {
        LIST_FREE(&prints->bodies);
        free(prints);
    }
}

void trails_note(Trails *trails, const World *world) {
    const size_t index = count_before(trails, world->tick);
    if (trails->length == 0 || world->tick % stride_of(trails) != 0 ||
        is_at(trails, index, world->tick)) {
        return;
    }
    Footprints *prints = NEW(Footprints);
    atomic_init(&prints->references, 1);
    prints->tick = world->tick;
    const size_t alive = world->type->alive_count(world);
    prints->bodies.capacity = alive < TRAIL_MOST_BODIES ? alive : TRAIL_MOST_BODIES;
    prints->bodies.items = NEW_ARRAY(Footprint, prints->bodies.capacity);
    const size_t count = world->type->body_count(world);
    for (size_t i = 0; i < count && prints->bodies.count < prints->bodies.capacity; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive) {
            LIST_PUSH(&prints->bodies, (Footprint){body.id, (float)body.x, (float)body.y});
        }
    }
    LIST_INSERT(&trails->prints, index, prints);
}

void trails_keep_only(Trails *trails, int64_t first_tick, int64_t last_tick) {
    size_t kept = 0;
    for (size_t i = 0; i < trails->prints.count; i++) {
        Footprints *prints = trails->prints.items[i];
        if (prints->tick >= first_tick && prints->tick <= last_tick) {
            trails->prints.items[kept++] = prints;
        } else {
            release(prints);
        }
    }
    trails->prints.count = kept;
}

int64_t trails_first_missing(const Trails *trails, int64_t earliest, int64_t tick) {
    if (trails->length == 0) {
        return -1;
    }
    const int64_t stride = stride_of(trails);
    const int64_t start = tick - trails->length > earliest ? tick - trails->length : earliest;
    int64_t wanted = (start + stride - 1) / stride * stride;
    for (size_t i = count_before(trails, wanted); is_at(trails, i, wanted); i++) {
        wanted += stride;
    }
    return wanted < tick ? wanted : -1;
}

Trails trails_ending_at(const Trails *trails, int64_t tick) {
    Trails part = {.length = trails->length};
    int64_t later = tick;
    for (size_t i = count_before(trails, tick); i-- > 0;) {
        Footprints *prints = trails->prints.items[i];
        if (prints->tick < tick - trails->length || later - prints->tick > stride_of(trails)) {
            break;
        }
        atomic_fetch_add(&prints->references, 1);
        LIST_INSERT(&part.prints, 0, prints);
        later = prints->tick;
    }
    return part;
}

void trails_free(Trails *trails) {
    trails_keep_only(trails, 0, -1);
    LIST_FREE(&trails->prints);
}
