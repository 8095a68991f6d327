// Traffic: calm and aggressive drivers share a ring road with several lanes and a shoulder.
#pragma once

#include "core/worlds/world.h"

extern const WorldType TRAFFIC;
