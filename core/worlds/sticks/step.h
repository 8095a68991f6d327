// One tick of a sticks world: births, thought, motion, energy and deaths, in that order.
#pragma once

#include "core/worlds/world.h"

int64_t sticks_step(World *world);
