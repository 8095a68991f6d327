// The state of a sticks world as a snapshot's columns.
#pragma once

#include "core/worlds/world.h"

void sticks_save(const World *world, Snapshot *snapshot);
void sticks_load(World *world, SnapshotReader *reader);
