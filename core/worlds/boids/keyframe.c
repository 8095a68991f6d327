#include "core/worlds/boids/keyframe.h"

#include "core/worlds/boids/placing.h"
#include "core/worlds/boids/sky.h"
#include "core/worlds/snapshot_limits.h"

static const IntegerMember ID = {"id", offsetof(SkyBody, id), true};
static const IntegerMember BORN = {"born", offsetof(SkyBody, born), true};

void boids_save(const World *world, Snapshot *snapshot) {
    const Sky *sky = (const Sky *)world;
    const SkyBody *bodies = sky->bodies.items;
    const size_t count = sky->bodies.count;
    snapshot_add_integer(snapshot, "bumps", sky->bumps);
    snapshot_add_member(snapshot, ID, bodies, sizeof *bodies, count);
    snapshot_add_member(snapshot, BORN, bodies, sizeof *bodies, count);
    snapshot_add_reals(snapshot, "x", sky->x.items, count);
    snapshot_add_reals(snapshot, "y", sky->y.items, count);
    double *velocity_x = snapshot_add(snapshot, "velocity-x", COLUMN_REAL, count)->reals;
    double *velocity_y = snapshot_add(snapshot, "velocity-y", COLUMN_REAL, count)->reals;
    double *radius = snapshot_add(snapshot, "radius", COLUMN_REAL, count)->reals;
    uint8_t *flight = snapshot_add(snapshot, "flight", COLUMN_BYTE, count)->bytes;
    Genotype **genotype = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        velocity_x[i] = bodies[i].velocity.x;
        velocity_y[i] = bodies[i].velocity.y;
        radius[i] = bodies[i].radius;
        flight[i] = (uint8_t)bodies[i].flight;
        genotype[i] = genotype_retain(bodies[i].genotype);
    }
}

void boids_load(World *world, SnapshotReader *reader) {
    Sky *sky = (Sky *)world;
    const BoidsRules *rules = &sky->rules;
    const double too_fast = BOID_HIGHEST_SPEED + 1;
    sky->bumps = snapshot_integer(reader, "bumps");
    const size_t count = snapshot_count(reader, "genotype");
    Genotype *const *genotype = snapshot_genotypes(reader, "genotype", count);
    const double *x = snapshot_reals_within(reader, "x", count, 0, rules->width);
    const double *y = snapshot_reals_within(reader, "y", count, 0, rules->height);
    const double *velocity_x =
        snapshot_reals_within(reader, "velocity-x", count, -too_fast, too_fast);
    const double *velocity_y =
        snapshot_reals_within(reader, "velocity-y", count, -too_fast, too_fast);
    const double *radius =
        snapshot_reals_within(reader, "radius", count, 0, maths_min(rules->width, rules->height));
    const uint8_t *flight = snapshot_bytes(reader, "flight", count, FLIGHT_BUMPED);
    snapshot_check_ids(reader, "id", count, world->last_id);
    for (size_t i = 0; !reader->failed && i < count; i++) {
        if ((genotype[i] == NULL) != (radius[i] > 0)) {
            snapshot_refuse(reader, "radius", "has a body that is neither boid nor obstacle");
        }
        const SkyBody body = {.velocity = {velocity_x[i], velocity_y[i]},
                              .genotype = genotype[i],
                              .radius = radius[i],
                              .flight = (Flight)flight[i]};
        sky_append(sky, body, (Vector){x[i], y[i]});
    }
    if (sky->obstacles.count > BOIDS_MOST_OBSTACLES) {
        snapshot_refuse(reader, "radius", "has too many obstacles");
    }
    if (!reader->failed) {
        snapshot_read_member(reader, ID, sky->bodies.items, sizeof(SkyBody), count);
        snapshot_read_member(reader, BORN, sky->bodies.items, sizeof(SkyBody), count);
    }
}
