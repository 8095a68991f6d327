// What creatures are born with, pay and gain.
#pragma once

#include "core/worlds/sticks/terrarium.h"

double energy_at_birth(const SticksRules *rules, const Model *model);
// Both are for one tick, before the logbooks note it. Eating follows the terrarium's touches.
void energy_eat(Terrarium *terrarium);
void energy_metabolise(const SticksRules *rules, Dweller *creature);
