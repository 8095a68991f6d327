// One tick: every driver picks a lane, and then all cars move.
#pragma once

#include "core/worlds/world.h"

int64_t traffic_step(World *world);
