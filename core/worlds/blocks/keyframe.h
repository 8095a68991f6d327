// A Blocks world as the columns of a snapshot.
#pragma once

#include "core/worlds/world.h"

void blocks_save(const World *world, Snapshot *snapshot);
void blocks_load(World *world, SnapshotReader *reader);
