// Floys: a territorial flock that hunts intruders, or goes to war with another band.
#pragma once

#include "core/worlds/world.h"

extern const WorldType FLOYS;
