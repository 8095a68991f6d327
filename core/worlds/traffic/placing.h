// Putting cars on the road, and the actions that pick one out.
#pragma once

#include "core/worlds/world.h"

typedef enum TrafficAction { TRAFFIC_BRAKE, TRAFFIC_BREAK_DOWN } TrafficAction;

bool traffic_start(World *world, Diagnostics *diagnostics);
bool traffic_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics);
bool traffic_act(World *world, size_t action, Placement placement, Diagnostics *diagnostics);
