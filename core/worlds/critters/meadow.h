// The state of a Critters world: its food and its critters.
#pragma once

#include "core/worlds/critters/herd.h"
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

typedef struct Meadow {
    World world;
    CrittersRules rules;
    uint32_t phase; // of the clock: the genes that the last tick read
    uint8_t *food;  // 1 or 0 for each cell, row by row
    Herd herd;
} Meadow;

// Adds a critter without a parent to a line of the herd, with the next id and the line's steps.
void meadow_found(Meadow *meadow, uint32_t line, Steps steps, Cell cell);
// Each of these critters pays for a child, in turn. The herd must have room for them.
void meadow_breed(Meadow *meadow, const uint32_t *parents, size_t count);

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
