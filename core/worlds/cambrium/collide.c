#include "core/worlds/cambrium/collide.h"

#define LEAST_DISTANCE 0.001
#define LEAST_TILE 256.0

enum { PASSES = 2, TILE_GROUPS = 4 };

// Adds the bodies of a run that overlap one body. Most do not, so there is no branch to mispredict.
static inline void list_run(Pond *pond, uint32_t body, const Grid *grid, SlotRun run) {
    LIST_RESERVE(&pond->overlaps, pond->overlaps.count + (run.end - run.first));
    Overlap *next = pond->overlaps.items + pond->overlaps.count;
    const Vector centre = pond_position(pond, body);
    const double radius = pond->radius[body];
    for (uint32_t slot = run.first; slot < run.end; slot++) {
        const uint32_t other = grid->item[slot];
        const double dx = grid->x[slot] - centre.x;
        const double dy = grid->y[slot] - centre.y;
        const double reach = radius + pond->radius[other];
        *next = (Overlap){body > other ? body : other, body > other ? other : body};
        next += dx * dx + dy * dy < reach * reach;
    }
    pond->overlaps.count = (size_t)(next - pond->overlaps.items);
}

static void list_within(Pond *pond, const Grid *grid) {
    for (uint32_t slot = 0; slot < grid->count; slot++) {
        SlotRun runs[GRID_MOST_RUNS_AHEAD];
        const size_t run_count = grid_runs_ahead(grid, slot, runs);
        for (size_t i = 0; i < run_count; i++) {
            list_run(pond, grid->item[slot], grid, runs[i]);
        }
    }
}

static void list_between_layers(Pond *pond) {
    const Grid *plants = &pond->plain.grid;
    const double largest_plant = sqrt(pond->plain.largest_energy);
    for (size_t i = 0; i < pond->others.members.count; i++) {
        const uint32_t body = pond->others.members.items[i];
        const double reach = pond->radius[body] + largest_plant;
        for (GridWalk walk = grid_walk(plants, pond_position(pond, body), reach);
             grid_next_run(&walk);) {
            list_run(pond, body, plants, (SlotRun){walk.first, walk.end});
        }
    }
}

static Vector contact_point(const Pond *pond, Overlap pair) {
    const double newer = pond->radius[pair.newer];
    const double older = pond->radius[pair.older];
    const double share = 1 / (newer + older);
    return (Vector){(pond->x[pair.newer] * older + pond->x[pair.older] * newer) * share,
                    (pond->y[pair.newer] * older + pond->y[pair.older] * newer) * share};
}

static uint32_t is_in_odd_tile(double tiles) {
    // Shifted by an even number, so that cutting off the fraction rounds down.
    return (uint32_t)(int64_t)(maths_clamp(tiles, -0x1p30, 0x1p30) + (0x1p31 + 0.5)) & 1;
}

// A stable counting sort of the overlaps, by a key below `key_count` for each.
static void sort_by_keys(Pond *pond, size_t key_count) {
    const size_t count = pond->overlaps.count;
    LIST_RESERVE(&pond->sorted_overlaps, count);
    LIST_RESERVE(&pond->ranks, key_count + 1);
    uint32_t *ranks = memset(pond->ranks.items, 0, (key_count + 1) * sizeof *ranks);
    const uint32_t *keys = pond->keys.items;
    for (size_t i = 0; i < count; i++) {
        ranks[keys[i] + 1]++;
    }
    for (size_t key = 1; key < key_count; key++) {
        ranks[key] += ranks[key - 1];
    }
    for (size_t i = 0; i < count; i++) {
        pond->sorted_overlaps.items[ranks[keys[i]]++] = pond->overlaps.items[i];
    }
    const Overlaps unsorted = pond->overlaps;
    pond->overlaps = pond->sorted_overlaps;
    pond->overlaps.count = count;
    pond->sorted_overlaps = unsorted;
}

// By group of tiles, then newest first, then oldest first. Tiles of one group share no body, so
// the order between them does not matter.
static void sort_overlaps(Pond *pond) {
    const size_t count = pond->overlaps.count;
    LIST_RESERVE(&pond->keys, count);
    uint32_t *keys = pond->keys.items;
    for (size_t i = 0; i < count; i++) {
        keys[i] = pond->overlaps.items[i].older;
    }
    sort_by_keys(pond, pond->count);
    for (size_t i = 0; i < count; i++) {
        keys[i] = (uint32_t)pond->count - 1 - pond->overlaps.items[i].newer;
    }
    sort_by_keys(pond, pond->count);

    const double diameter =
        2 * sqrt(maths_max(pond->plain.largest_energy, pond->others.largest_energy));
    double side = LEAST_TILE;
    while (side <= diameter) {
        side *= 2;
    }
    const double tiles_in_a_unit = 1 / side;
    for (size_t i = 0; i < count; i++) {
        const Vector contact = contact_point(pond, pond->overlaps.items[i]);
        keys[i] = 2 * is_in_odd_tile(contact.y * tiles_in_a_unit) +
                  is_in_odd_tile(contact.x * tiles_in_a_unit);
    }
    sort_by_keys(pond, TILE_GROUPS);
}

void collide_list_overlaps(Pond *pond) {
    pond_index(pond);
    pond->overlaps.count = 0;
    list_within(pond, &pond->plain.grid);
    list_within(pond, &pond->others.grid);
    list_between_layers(pond);
    sort_overlaps(pond);
}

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
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        collide_list_overlaps(pond);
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
