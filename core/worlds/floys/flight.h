// One floy's decisions in a tick, and the rules that the plain and the tuned step share.
#pragma once

#include "core/worlds/floys/networks.h"
#include "core/worlds/floys/territory.h"

// Places among the factors; each near one follows its far one. They are constants because clang 14
// at -O2 loses a store to the inputs when sense() subtracts one gene's index from another's.
enum {
    FAR_FELLOW,
    FAR_PREY = FLOY_PREY_FAR - FLOY_FELLOW_FAR,
    FAR_THREAT = FLOY_THREAT_FAR - FLOY_FELLOW_FAR,
};

// Reads only the state at the start of the tick, and tells the observer, if there is one.
FloyPlan floy_plan(const Territory *territory, uint32_t self);
bool floy_tracks_a_stranger(const Territory *territory, const Floy *floy);

// Whether it treats strangers as prey, and not as threats.
static inline bool floy_attacks(const Territory *territory, const Floy *floy) {
    if (territory->rules.mode == MODE_HUNT) {
        return floy->side == SIDE_LOCAL;
    }
    return floy_fight_score(floy->genes, floy_is_low(territory, floy)) > WITHDRAW_SCORE;
}

static inline double sign_toward(double from, double to) {
    return (to > from) - (to < from);
}

// Along one axis of a field of this size. Returns the velocity at which it flew.
static inline double fly_along(const double *genes, double output, double pull, double size,
                               double *place, double *velocity) {
    const double flown =
        maths_clamp(*velocity + output * genes[FLOY_ACCELERATION] * genes[FLOY_METABOLISM],
                    -genes[FLOY_TOP_SPEED], genes[FLOY_TOP_SPEED]);
    const double reached = *place + flown;
    *place = maths_clamp(reached, 0, size);
    *velocity = reached == *place ? flown : genes[FLOY_BOUNCE_SPEED] * sign_toward(reached, *place);
    *velocity += pull * sign_toward(*place, size / 2);
    return flown;
}

// Moves `flight` on by the steering's output. Returns the speed at which it flew.
static inline double floy_fly(const Territory *territory, const Floy *floy, Vector output,
                              Flight *flight) {
    const FloysRules *rules = &territory->rules;
    const double *genes = floy->genes->of;
    const double pull = floy_is_intruder(territory, floy) ? 0 : genes[FLOY_CENTRE_PULL];
    const Vector flown = {
        fly_along(genes, output.x, pull, rules->width, &flight->place.x, &flight->velocity.x),
        fly_along(genes, output.y, pull, rules->height, &flight->place.y, &flight->velocity.y)};
    return sqrt(flown.x * flown.x + flown.y * flown.y);
}

static inline void floy_pay_for_flight(const Territory *territory, Floy *floy, double speed) {
    if (!floy_is_intruder(territory, floy)) {
        const double cost = territory->rules.flight_cost * floy->genes->of[FLOY_METABOLISM] * speed;
        floy->energy = maths_max(floy->energy - cost, 0);
    }
}
