#pragma once

#include "core/worlds/world.h"

void traffic_save(const World *world, Snapshot *snapshot);
void traffic_load(World *world, SnapshotReader *reader);
