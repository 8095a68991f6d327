// Framsticks' creatures and standard experiment, after Maciej Komosinski and Szymon Ulatowski.
#pragma once

#include "core/worlds/world.h"

extern const WorldType STICKS;
