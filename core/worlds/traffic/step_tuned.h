// The driving of all cars in a tick, with the same result as the plain step.
#pragma once

#include "core/worlds/traffic/road.h"

// The road must be surveyed, and no gap taken.
void traffic_drive_tuned(Road *road);
