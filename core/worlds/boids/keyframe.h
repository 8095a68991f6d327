// A boids world as a snapshot.
#pragma once

#include "core/worlds/world.h"

void boids_save(const World *world, Snapshot *snapshot);
void boids_load(World *world, SnapshotReader *reader);
