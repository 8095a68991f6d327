// The state of a Critters world: its food and its critters.
#pragma once

#include "core/worlds/critters/genes.h"
#include "core/worlds/critters/parameters.h"
#include "core/worlds/world.h"

typedef enum CrittersPurpose {
    DRAW_CRITTER_GENES,
    DRAW_CRITTER_PLACE,
    DRAW_GROWTH,
    DRAW_STEP,
    DRAW_CRITTER_MUTATION,
} CrittersPurpose;

enum { DEATH_BY_HUNGER = DEATH_REMOVED + 1 };

typedef struct Cell {
    uint16_t x, y;
} Cell;

// Small, as a large field starts with millions. What each tick reads comes first.
typedef struct Critter {
    Id id;
    Steps steps; // a copy of the genotype's, so that a tick follows no pointer
    Cell cell;
    int32_t energy;
    Genotype *genotype;
    Id parent;
    int64_t born;
    uint32_t generation, children; // both stop at UINT32_MAX
} Critter;

typedef struct Meadow {
    World world;
    CrittersRules rules;
    uint32_t phase;         // of the clock: the genes that the last tick read
    uint8_t *food;          // 1 or 0 for each cell, row by row
    LIST(Critter) critters; // in the order of their ids
} Meadow;

// A newborn with the next id. The genotype is retained. Other critters may move in memory.
Critter *meadow_bear(Meadow *meadow, Genotype *genotype, Cell cell, Id parent, bool mutant);
void critter_set_genotype(Critter *critter, Genotype *genotype);
// Lets go of all critters, and counts no deaths.
void meadow_clear(Meadow *meadow);

Cell meadow_garden_corner(const Meadow *meadow);
void meadow_fill_garden(Meadow *meadow, bool has_food);
// Takes all food outside the garden.
void meadow_blight(Meadow *meadow);

static inline size_t meadow_area(const Meadow *meadow) {
    return (size_t)(meadow->rules.width * meadow->rules.height);
}

static inline size_t meadow_index(const Meadow *meadow, Cell cell) {
    return cell.y * (size_t)meadow->rules.width + cell.x;
}
