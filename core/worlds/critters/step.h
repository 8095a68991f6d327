// One tick of a Critters world.
#pragma once

#include "core/worlds/world.h"

int64_t critters_step(World *world);
