#include "core/worlds/floys/flight.h"

#include "core/worlds/floys/neighbours.h"
#include "core/worlds/floys/networks.h"

// Places among the factors; each near one follows its far one. They are constants because clang 14
// at -O2 loses a store to the inputs when sense() subtracts one gene's index from another's.
enum {
    FAR_FELLOW,
    FAR_PREY = FLOY_PREY_FAR - FLOY_FELLOW_FAR,
    FAR_THREAT = FLOY_THREAT_FAR - FLOY_FELLOW_FAR,
};

bool floy_attacks(const Territory *territory, const Floy *floy) {
    if (territory->rules.mode == MODE_HUNT) {
        return floy->side == SIDE_LOCAL;
    }
    return floy_fight_score(floy->genes, floy_is_low(territory, floy)) > WITHDRAW_SCORE;
}

bool floy_tracks_a_stranger(const Territory *territory, const Floy *floy) {
    bool tracks = false;
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        const uint32_t other = floy->flight.neighbours[slot];
        tracks |= other != NO_FLOY && territory->floys.items[other].side != floy->side;
    }
    return tracks;
}

static void report_stance(const Territory *territory, const Floy *floy, bool attacks) {
    const bool is_low = floy_is_low(territory, floy);
    const double before[STANCE_NODES] = {1, 1, is_low};
    const double after[STANCE_NODES] = {1, 1, is_low, floy_fight_score(floy->genes, is_low),
                                        WITHDRAW_SCORE};
    Observer *observer = territory->world.observer;
    observer->on_decision(
        observer, &(Decision){floy->id, 0, FLOY_STANCE, STANCE_NODES, before, .after = after,
                              .chosen = attacks ? STANCE_FIGHT : STANCE_WITHDRAW});
}

static void report_steering(const Territory *territory, const Floy *floy, const double *before,
                            Vector output) {
    double after[STEERING_NODES];
    memcpy(after, before, sizeof after);
    after[STEERING_OUTPUT] = output.x;
    after[STEERING_OUTPUT + 1] = output.y;
    Observer *observer = territory->world.observer;
    observer->on_decision(observer, &(Decision){floy->id, 0, FLOY_STEERING, STEERING_NODES, before,
                                                .after = after, .chosen = NOT_FOUND});
}

static double sign_toward(double from, double to) {
    return (to > from) - (to < from);
}

// Counts the neighbours into the steering's inputs. Returns the nearest prey within a bite's reach.
static uint32_t sense(const Territory *territory, const Floy *floy, const uint32_t *neighbours,
                      bool attacks, double *inputs) {
    const size_t stranger_far = attacks ? FAR_PREY : FAR_THREAT;
    double reach = territory->rules.bite_reach;
    uint32_t victim = NO_FLOY;
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        if (neighbours[slot] == NO_FLOY) {
            continue;
        }
        const Floy *other = &territory->floys.items[neighbours[slot]];
        const double squared = floys_squared_distance(floy, other);
        const size_t far = other->side == floy->side ? FAR_FELLOW : stranger_far;
        const size_t factor = far + (squared < floy->genes->of[FLOY_CLOSENESS]);
        inputs[2 * factor] += sign_toward(floy->flight.place.x, other->flight.place.x);
        inputs[2 * factor + 1] += sign_toward(floy->flight.place.y, other->flight.place.y);
        if (far == FAR_PREY && squared < reach) {
            reach = squared;
            victim = neighbours[slot];
        }
    }
    return victim;
}

// Along one axis of a field of this size. Returns the velocity at which it flew.
static double fly(const double *genes, double output, double pull, double size, double *place,
                  double *velocity) {
    const double flown =
        maths_clamp(*velocity + output * genes[FLOY_ACCELERATION] * genes[FLOY_METABOLISM],
                    -genes[FLOY_TOP_SPEED], genes[FLOY_TOP_SPEED]);
    const double reached = *place + flown;
    *place = maths_clamp(reached, 0, size);
    *velocity = reached == *place ? flown : genes[FLOY_BOUNCE_SPEED] * sign_toward(reached, *place);
    *velocity += pull * sign_toward(*place, size / 2);
    return flown;
}

FloyPlan floy_plan(const Territory *territory, uint32_t self) {
    const FloysRules *rules = &territory->rules;
    const Floy *floy = &territory->floys.items[self];
    Random random = world_random(&territory->world, floy->id, DRAW_FLOY_TICK);
    FloyPlan plan = {.flight = floy->flight};
    Flight *flight = &plan.flight;
    floy_choose_neighbours(territory, self, flight->neighbours, &random);

    const bool attacks = floy_attacks(territory, floy);
    double inputs[STEERING_NODES] = {0};
    const uint32_t victim = sense(territory, floy, flight->neighbours, attacks, inputs);
    plan.victim = random_chance(&random, rules->bite_chance) ? victim : NO_FLOY;
    const Vector output = floy_steer(floy->genes, inputs);
    if (world_is_watched(&territory->world)) {
        if (rules->mode == MODE_WAR) {
            report_stance(territory, floy, attacks);
        }
        report_steering(territory, floy, inputs, output);
    }

    const double *genes = floy->genes->of;
    const double pull = floy_is_intruder(territory, floy) ? 0 : genes[FLOY_CENTRE_PULL];
    const Vector flown = {
        fly(genes, output.x, pull, rules->width, &flight->place.x, &flight->velocity.x),
        fly(genes, output.y, pull, rules->height, &flight->place.y, &flight->velocity.y)};
    plan.speed = sqrt(flown.x * flown.x + flown.y * flown.y);
    return plan;
}
