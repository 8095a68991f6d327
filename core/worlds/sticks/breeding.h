// The way from the gene pool into the world.
#pragma once

#include "core/worlds/sticks/terrarium.h"

// Seeds the pool with the initial genotype, and gives birth to its bearers. Without founders it
// does nothing.
void breeding_found(Terrarium *terrarium);
// One attempt at a birth. An invalid child or a missing mate wastes it, and is counted.
void breeding_attempt(Terrarium *terrarium);
