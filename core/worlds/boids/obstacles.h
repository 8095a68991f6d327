// Obstacles: which one is in a boid's way, and which one covers a place.
#pragma once

#include "core/worlds/boids/sky.h"

// A straight flight.
typedef struct Path {
    Vector from, heading;
    double length;
} Path;

// Prepares for the next two, until an obstacle is added or removed.
void obstacles_sort(Sky *sky);
// Finds the first obstacle that the path nears to less than `margin`, and the offset of its centre.
bool obstacles_in_the_way(const Sky *sky, Path path, double margin, Vector *offset);
bool obstacles_cover(const Sky *sky, Vector place);

bool obstacle_covers(const Sky *sky, size_t obstacle, Vector place);
// The index of the oldest body that covers a place, or NOT_FOUND.
size_t obstacles_find_over(const Sky *sky, Vector place);
