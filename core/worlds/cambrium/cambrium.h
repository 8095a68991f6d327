// Cambrium, after Douwe Osinga: round animals, wired by formulas, eat plants and each other.
#pragma once

#include "core/worlds/world.h"

extern const WorldType CAMBRIUM;
