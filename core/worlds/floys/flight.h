// One floy's decisions in a tick.
#pragma once

#include "core/worlds/floys/territory.h"

// Reads only the state at the start of the tick, and tells the observer, if there is one.
FloyPlan floy_plan(const Territory *territory, uint32_t self);
// Whether it treats strangers as prey, and not as threats.
bool floy_attacks(const Territory *territory, const Floy *floy);
bool floy_tracks_a_stranger(const Territory *territory, const Floy *floy);
