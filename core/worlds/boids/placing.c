#include "core/worlds/boids/placing.h"

#include "core/base/numbers.h"
#include "core/worlds/boids/obstacles.h"

#include <inttypes.h>

enum { PLACING_TRIES = 1000, USUAL_OBSTACLE_RADIUS = 8 };
enum { GATHERED_AREA = 8 }; // for each boid, which is about what it has in a flock

typedef enum BoidsAction { SCATTER, GATHER, STARTLE, CLEAR_OBSTACLES } BoidsAction;

const Action BOIDS_ACTIONS[] = {
    [SCATTER] = {"scatter", "give every boid a random place and heading", false},
    [GATHER] = {"gather", "bring all boids together around a place, heading right", true},
    [STARTLE] = {"startle", "boids within startle-range of a place fly straight away from it",
                 true},
    [CLEAR_OBSTACLES] = {"clear-obstacles", "remove every obstacle", false},
    {NULL, NULL, false},
};

static bool require_in_field(const Sky *sky, Placement placement, Diagnostics *diagnostics) {
    return placement_require(placement.x, (Range){0, sky->rules.width, 0}, "x", diagnostics) &&
           placement_require(placement.y, (Range){0, sky->rules.height, 0}, "y", diagnostics);
}

static Vector draw_place(const Sky *sky, Placement placement, Random *random) {
    const double x = random_between(random, 0, sky->rules.width);
    const double y = random_between(random, 0, sky->rules.height);
    return sky_wrapped(sky, (Vector){placed_or(placement.x, x), placed_or(placement.y, y)});
}

// A place outside all obstacles, within the placement's radius of its x and y.
static bool find_room(const Sky *sky, Placement placement, Random *random, Vector *place) {
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        *place = draw_place(sky, placement, random);
        if (placement.radius > 0) {
            const double distance = placement.radius * sqrt(random_unit(random));
            *place = sky_wrapped(sky, sky_along(*place, sky_any_direction(random), distance));
        }
        if (obstacles_find_over(sky, *place) == NOT_FOUND) {
            return true;
        }
    }
    return false;
}

static Vector starting_velocity(const Genotype *genotype, double heading, Random *random) {
    const Instincts *instincts = instincts_of(genotype);
    if (!isnan(heading)) {
        return sky_scaled(maths_direction(maths_wrap_angle(heading)), instincts->top_speed);
    }
    if (instincts->steering == STEERING_SIMPLE) {
        const double x = random_between(random, -1, 1);
        return (Vector){x, random_between(random, -1, 1)};
    }
    return sky_scaled(sky_any_direction(random), instincts->top_speed);
}

static void refuse_overlap(const Sky *sky, Vector boid, size_t obstacle, Diagnostics *diagnostics) {
    const Vector centre = sky_place(sky, obstacle);
    Diagnostic *error = diagnose_error(
        diagnostics, "the boid at x=%s y=%s would be inside the obstacle at x=%s y=%s of radius %s",
        number_rounded(boid.x, 6).text, number_rounded(boid.y, 6).text,
        number_rounded(centre.x, 6).text, number_rounded(centre.y, 6).text,
        number_rounded(sky->bodies.items[obstacle].radius, 6).text);
    diagnostic_hint(error, "move one of them, or leave out the boid's x and y");
}

bool boids_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics) {
    Sky *sky = (Sky *)world;
    if (!require_in_field(sky, placement, diagnostics)) {
        return false;
    }
    Random random = world_random(world, world_next_id(world), DRAW_BOID_PLACE);
    const bool is_pinned = !isnan(placement.x) && !isnan(placement.y);
    Vector place = {0, 0};
    if (!find_room(sky, placement, &random, &place)) {
        if (is_pinned) {
            refuse_overlap(sky, place, obstacles_find_over(sky, place), diagnostics);
        } else {
            diagnose_error(diagnostics, "the obstacles leave no room for a boid there");
        }
        return false;
    }
    const SkyBody boid = {.velocity = starting_velocity(genotype, placement.heading, &random),
                          .genotype = genotype,
                          .id = world_take_id(world),
                          .born = world->tick,
                          .is_pinned = is_pinned};
    sky_append(sky, boid, place);
    world_note_birth(world, boid.id, 0, false);
    return true;
}

bool boids_start(World *world, Diagnostics *diagnostics) {
    const BoidsRules *rules = &((Sky *)world)->rules;
    if (rules->founders == 0) {
        return true;
    }
    Genotype *genotype = world_new_genotype(
        world, boids_founder((Steering)rules->steering, rules->vision), 1, NULL, NULL);
    bool added = true;
    for (int64_t i = 0; added && i < rules->founders; i++) {
        added = boids_add(world, genotype, PLACE_ANYWHERE, diagnostics);
    }
    genotype_release(genotype);
    return added;
}

// Where a boid goes when a new obstacle covers it: to the rim if it was flying there, and else, or
// if the rim is covered too, anywhere.
static bool find_way_out(const Sky *sky, uint32_t index, size_t obstacle, Vector *place,
                         Diagnostics *diagnostics) {
    const SkyBody *boid = &sky->bodies.items[index];
    const Vector centre = sky_place(sky, obstacle);
    if (boid->born != sky->world.tick) {
        const Vector outward = sky_unit_or(sky_offset(sky, centre, *place), sky_heading(boid));
        const double rim = sky->bodies.items[obstacle].radius + sky->rules.body_radius;
        *place = sky_wrapped(sky, sky_along(centre, outward, rim));
        if (obstacles_find_over(sky, *place) == NOT_FOUND) {
            return true;
        }
    } else if (boid->is_pinned) {
        refuse_overlap(sky, *place, obstacle, diagnostics);
        return false;
    }
    Random random = world_random(&sky->world, boid->id, DRAW_BOID_MOVED);
    if (!find_room(sky, PLACE_ANYWHERE, &random, place)) {
        diagnose_error(diagnostics, "this obstacle would leave no room for boid %" PRId64,
                       boid->id);
        return false;
    }
    return true;
}

// Moves every boid from under a new obstacle, or none.
static bool make_way(Sky *sky, size_t obstacle, Diagnostics *diagnostics) {
    const size_t count = sky->boids.count;
    Vector *places = NEW_ARRAY(Vector, count);
    bool has_room = true;
    for (size_t i = 0; has_room && i < count; i++) {
        places[i] = sky_place(sky, sky->boids.items[i]);
        has_room = !obstacle_covers(sky, obstacle, places[i]) ||
                   find_way_out(sky, sky->boids.items[i], obstacle, &places[i], diagnostics);
    }
    for (size_t i = 0; has_room && i < count; i++) {
        sky_put(sky, sky->boids.items[i], places[i]);
    }
    free(places);
    return has_room;
}

bool boids_add_obstacle(World *world, size_t kind, Placement placement, Diagnostics *diagnostics) {
    (void)kind;
    Sky *sky = (Sky *)world;
    const double largest = maths_min(sky->rules.width, sky->rules.height) / 2;
    const double radius =
        placement.radius != 0 ? placement.radius : maths_min(USUAL_OBSTACLE_RADIUS, largest / 2);
    if (!require_in_field(sky, placement, diagnostics) ||
        !range_require((Range){0, largest, 0}, "the radius of an obstacle in this field", radius,
                       diagnostics)) {
        return false;
    }
    if (sky->obstacles.count >= BOIDS_MOST_OBSTACLES) {
        diagnose_error(diagnostics, "a field holds at most %d obstacles", BOIDS_MOST_OBSTACLES);
        return false;
    }
    const SkyBody obstacle = {.id = world_next_id(world), .born = world->tick, .radius = radius};
    Random random = world_random(world, obstacle.id, DRAW_BOID_PLACE);
    const uint32_t index = (uint32_t)sky->bodies.count;
    sky_append(sky, obstacle, draw_place(sky, placement, &random));
    if (!make_way(sky, index, diagnostics)) {
        sky_remove(sky, &index, 1);
        return false;
    }
    world_take_id(world);
    return true;
}

// A boid that finds no room stays as it is.
static void place_anew(Sky *sky, Placement placement) {
    for (size_t i = 0; i < sky->boids.count; i++) {
        SkyBody *boid = &sky->bodies.items[sky->boids.items[i]];
        Random random = world_random(&sky->world, boid->id, DRAW_BOID_MOVED);
        Vector place = {0, 0};
        if (find_room(sky, placement, &random, &place)) {
            sky_put(sky, sky->boids.items[i], place);
            boid->velocity = starting_velocity(boid->genotype, placement.heading, &random);
            boid->is_pinned = false;
        }
    }
}

static void startle(Sky *sky, Vector centre) {
    for (size_t i = 0; i < sky->boids.count; i++) {
        SkyBody *boid = &sky->bodies.items[sky->boids.items[i]];
        const Vector away = sky_offset(sky, centre, sky_place(sky, sky->boids.items[i]));
        if (sky_length(away) <= sky->rules.startle_range) {
            boid->velocity = sky_scaled(sky_unit_or(away, sky_heading(boid)),
                                        instincts_of(boid->genotype)->top_speed);
        }
    }
}

bool boids_act(World *world, size_t action, Placement placement, Diagnostics *diagnostics) {
    Sky *sky = (Sky *)world;
    if (!require_in_field(sky, placement, diagnostics)) {
        return false;
    }
    const Vector centre = {placed_or(placement.x, sky->rules.width / 2),
                           placed_or(placement.y, sky->rules.height / 2)};
    switch ((BoidsAction)action) {
    case SCATTER:
        place_anew(sky, PLACE_ANYWHERE);
        break;
    case GATHER:
        place_anew(sky, (Placement){.x = centre.x,
                                    .y = centre.y,
                                    .radius = sqrt(GATHERED_AREA * (double)sky->boids.count / PI)});
        break;
    case STARTLE:
        startle(sky, centre);
        break;
    case CLEAR_OBSTACLES:
        sky_remove(sky, sky->obstacles.items, sky->obstacles.count);
        break;
    }
    return true;
}
