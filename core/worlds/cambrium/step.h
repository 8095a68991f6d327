// One tick of Cambrium.
#pragma once

#include "core/worlds/world.h"

int64_t cambrium_step(World *world);
