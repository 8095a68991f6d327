#pragma once

#include "core/worlds/traffic/road.h"

enum { TRAFFIC_SERIES_COUNT = 14 };

extern const Field TRAFFIC_SERIES[TRAFFIC_SERIES_COUNT];

// Seconds for its last lap, or for the one under way if that is longer already; 0 in its first.
double car_travel_time(const Car *car);
void traffic_measure(const World *world, double *series);
