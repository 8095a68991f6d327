// A Cambrium world as the columns of a snapshot.
#pragma once

#include "core/worlds/world.h"

void cambrium_save(const World *world, Snapshot *snapshot);
void cambrium_load(World *world, SnapshotReader *reader);
