// Blocks, after Mike Witt: squares move, fight, eat and divide, each by its decision procedure.
#pragma once

#include "core/worlds/world.h"

extern const WorldType BLOCKS;
