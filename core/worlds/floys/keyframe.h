// A Floys world as the columns of a snapshot.
#pragma once

#include "core/worlds/world.h"

void floys_save(const World *world, Snapshot *snapshot);
void floys_load(World *world, SnapshotReader *reader);
