// Putting creatures and food into the world.
#pragma once

#include "core/worlds/sticks/terrarium.h"

typedef struct Birth {
    Genotype *genotype; // borrowed; NULL for food
    Id parent, other_parent;
    int64_t generation;
    bool is_mutant;
} Birth;

// The world must have room: see MOST_STICKS_BODIES.
void birth_give(Terrarium *terrarium, Birth birth, Placement placement);
// Other genes begin a new life where the creature stands. The same body keeps its motion, and the
// same neurons their state.
void birth_again(Terrarium *terrarium, size_t index, Genotype *genotype);
