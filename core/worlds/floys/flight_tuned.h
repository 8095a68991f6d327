// The flight of all floys in a tick, with the same result as floy_plan() for each.
#pragma once

#include "core/worlds/floys/territory.h"

// Moves the floys, takes the cost from their energy, and fills in the territory's victims.
void floys_fly_tuned(Territory *territory);

// Rough nanoseconds for one floy.
static inline int64_t floy_flight_work(const FloysRules *rules) {
    return 40 + 5 * rules->neighbours * rules->neighbours;
}
