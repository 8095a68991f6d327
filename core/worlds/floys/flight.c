#include "core/worlds/floys/flight.h"

#include "core/worlds/floys/neighbours.h"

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

    plan.speed = floy_fly(territory, floy, output, flight);
    return plan;
}
