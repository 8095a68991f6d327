// Critters, after David Wallace Croft: inherited patterns of steps evolve to suit the food.
#pragma once

#include "core/worlds/world.h"

extern const WorldType CRITTERS;
