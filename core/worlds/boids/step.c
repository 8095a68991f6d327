#include "core/worlds/boids/step.h"

#include "core/worlds/boids/neighbours.h"
#include "core/worlds/boids/obstacles.h"

// A boid aims to pass an obstacle at this many body radii.
enum { RADII_OF_CLEARANCE = 3 };

static bool sense_obstacle(const Sky *sky, uint32_t index, Urges *urges) {
    const SkyBody *boid = &sky->bodies.items[index];
    const double time = instincts_of(boid->genotype)->ranges[TERM_OBSTACLE];
    if (sky->obstacles.count == 0 || time == 0) {
        return false;
    }
    const Path path = {sky_place(sky, index), sky_heading(boid), sky_length(boid->velocity) * time};
    Vector centre = {0, 0};
    if (!obstacles_in_the_way(sky, path, RADII_OF_CLEARANCE * sky->rules.body_radius, &centre)) {
        return false;
    }
    const Vector right = {-path.heading.y, path.heading.x};
    const double aside = sky_dot(centre, right);
    Random random = world_random(&sky->world, boid->id, DRAW_BOID_URGE);
    const double side = aside == 0 ? random_sign(&random) : (aside > 0 ? -1 : 1);
    *urges = (Urges){{[TERM_OBSTACLE] = sky_scaled(right, side)}};
    return true;
}

static inline Vector steered(const BoidsRules *rules, const SkyBody *boid,
                             const Instincts *instincts, Vector force) {
    if (instincts->steering == STEERING_SIMPLE) {
        return sky_unit_or(sky_along(boid->velocity, force, 1), boid->velocity);
    }
    const double strength = sky_length(force);
    const double share = strength > instincts->top_force ? instincts->top_force / strength : 1;
    const Vector velocity = sky_along(boid->velocity, force, share * rules->time_step);
    const double speed = sky_length(velocity);
    const double held =
        maths_clamp(speed, rules->least_speed * instincts->top_speed, instincts->top_speed);
    return speed > SKY_TINY ? sky_scaled(velocity, held / speed)
                            : sky_scaled(sky_heading(boid), held);
}

// Turns the boid away if its move would take it into an obstacle.
static bool bounce(Sky *sky, uint32_t index, double time, Vector goal) {
    SkyBody *boid = &sky->bodies.items[index];
    const Path path = {sky_place(sky, index), sky_heading(boid), sky_length(boid->velocity) * time};
    Vector centre = path.heading;
    // The second test is for a move so long that it meets another copy of an obstacle.
    if (!obstacles_in_the_way(sky, path, sky->rules.body_radius, &centre) &&
        !obstacles_cover(sky, goal)) {
        return false;
    }
    const Vector normal = sky_unit_or(centre, path.heading);
    boid->velocity = sky_along(boid->velocity, normal, -2 * sky_dot(boid->velocity, normal));
    return true;
}

static double tick_length(const BoidsRules *rules, const Instincts *instincts) {
    return instincts->steering == STEERING_SIMPLE ? 1 : rules->time_step;
}

static void move(Sky *sky, uint32_t index) {
    SkyBody *boid = &sky->bodies.items[index];
    const double time = tick_length(&sky->rules, instincts_of(boid->genotype));
    const Vector goal = sky_wrapped(sky, sky_along(sky_place(sky, index), boid->velocity, time));
    if (sky->obstacles.count > 0 && sky->rules.solid && bounce(sky, index, time, goal)) {
        boid->flight = FLIGHT_BUMPED;
    } else {
        sky_put(sky, index, goal);
    }
}

static void fly(const Job *job, size_t first, size_t end) {
    const Flying *flying = (const Flying *)job;
    Sky *sky = flying->sky;
    for (size_t i = first; i < end; i++) {
        const uint32_t index = sky->boids.items[i];
        SkyBody *boid = &sky->bodies.items[index];
        Vector force = sky->forces.items[index];
        Urges urges;
        boid->flight = sense_obstacle(sky, index, &urges) ? FLIGHT_AVOIDING : FLIGHT_FREE;
        if (boid->flight == FLIGHT_AVOIDING) {
            force = urges_weigh(&urges, instincts_of(boid->genotype));
            if (flying->urges != NULL) {
                flying->urges[index] = urges;
            }
        }
        boid->velocity = steered(&sky->rules, boid, instincts_of(boid->genotype), force);
        move(sky, index);
    }
}

int64_t boids_step(World *world) {
    Sky *sky = (Sky *)world;
    const size_t count = sky->boids.count;
    const bool has_obstacles = sky->obstacles.count > 0;
    const bool is_plain = world->tuning == TUNING_PLAIN;
    Flying flying = {
        {fly}, sky, world_is_watched(world) ? NEW_ARRAY(Urges, sky->bodies.count) : NULL};
    const SquadSize squad_size = neighbours_squad_size(world->tuning);
    const double sensing = is_plain ? neighbours_sense_plainly(sky, flying.urges)
                                    : neighbours_sense(sky, squad_size, flying.urges);
    if (!is_plain && !has_obstacles && crowd_is_simple(&sky->crowd)) {
        flying.job = neighbours_jobs(squad_size).fly_simply;
    }
    if (has_obstacles) {
        obstacles_sort(sky);
    }
    const double flight_cost = has_obstacles ? 80 : 6;
    pool_run(world->pool, &flying.job, count, maths_max(flight_cost, sky->crowd.job_cost));
    for (size_t i = 0; (has_obstacles || flying.urges != NULL) && i < count; i++) {
        const uint32_t index = sky->boids.items[i];
        const SkyBody *boid = &sky->bodies.items[index];
        sky->bumps += boid->flight == FLIGHT_BUMPED;
        if (flying.urges != NULL) {
            urges_report(&flying.urges[index], instincts_of(boid->genotype), world, boid->id);
        }
    }
    free(flying.urges);
    return 200 + (int64_t)(sensing + flight_cost * (double)count);
}
