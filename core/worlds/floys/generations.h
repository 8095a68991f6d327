// The end of a generation: the locals breed, and their children meet fresh strangers.
#pragma once

#include "core/worlds/floys/territory.h"

void floys_breed_if_due(Territory *territory);
bool floys_has_ended(const World *world);
