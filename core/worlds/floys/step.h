// A tick: all floys decide, then all move, then the bites land.
#pragma once

#include "core/worlds/world.h"

int64_t floys_step(World *world);
