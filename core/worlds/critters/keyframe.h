// Saving and loading a Critters world.
#pragma once

#include "core/worlds/world.h"

void critters_save(const World *world, Snapshot *snapshot);
void critters_load(World *world, SnapshotReader *reader);
