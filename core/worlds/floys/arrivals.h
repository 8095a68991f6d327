// Floys that come from outside: founders, fresh strangers, and those that people add.
#pragma once

#include "core/worlds/floys/territory.h"

// Places a floy, and gives it an id. The caller notes the birth.
Floy *floys_place(Territory *territory, Genotype *genotype, Placement placement);
// As many of this side as the parameters say.
void floys_muster(Territory *territory, FloySide side);

bool floys_start(World *world, Diagnostics *diagnostics);
bool floys_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics);
bool floys_add_intruder(World *world, size_t action, Placement placement, Diagnostics *diagnostics);
