#include "core/worlds/critters/parameters.h"

#include "core/worlds/critters/genes.h"

#define IN(member) .offset = offsetof(CrittersRules, member)

enum { WIDTH, HEIGHT, GROWTH, GARDEN, GARDEN_SIZE, MAX_CRITTERS, FOUNDERS };

const Field CRITTERS_PARAMETERS[CRITTERS_PARAMETER_COUNT] = {
    [WIDTH] = {"width", FIELD_INTEGER, "cells", 2, LARGEST_MEADOW, 100, IN(width),
               .start_only = true, .help = "of the field, which wraps at its edges"},
    [HEIGHT] = {"height", FIELD_INTEGER, "cells", 2, LARGEST_MEADOW, 100, IN(height),
                .start_only = true, .help = "of the field"},
    [GROWTH] = {"growth", FIELD_INTEGER, "cells", 0, 1e6, 10, IN(growth),
                .help = "how many cells, drawn at random, get food in each tick"},
    [GARDEN] = {"garden", FIELD_BOOL, .initial = 1, IN(garden),
                .help = "the Garden of Eden is refilled in each tick; turning it off empties it"},
    [GARDEN_SIZE] = {"garden-size", FIELD_INTEGER, "cells", 1, LARGEST_MEADOW, 2, IN(garden_size),
                     .start_only = true, .help = "side of the garden, a square in the middle"},
    [MAX_CRITTERS] = {"max-critters", FIELD_INTEGER, NULL, 0, MOST_CRITTERS, 10000,
                      IN(max_critters),
                      .help = "none is born or spawned while so many live; one for each cell"},
    [FOUNDERS] = {"founders", FIELD_INTEGER, NULL, 0, MOST_CRITTERS, 10000, IN(founders),
                  .start_only = true,
                  .help = "critters with random genes on the middle cell at the start; one for "
                          "each cell, up to max-critters"},
    {"genes", FIELD_INTEGER, NULL, 1, MOST_GENES, 8, IN(genes), .start_only = true,
     .help = "length of each gene string, and so of the clock's round"},
    {"food-energy", FIELD_INTEGER, NULL, 0, MOST_CRITTER_ENERGY, 20, IN(food_energy),
     .help = "gained by eating a cell's food; a tick of life costs 1"},
    {"max-energy", FIELD_INTEGER, NULL, 1, MOST_CRITTER_ENERGY, 60, IN(max_energy),
     .help = "the most that a critter has after a meal"},
    {"birth-energy", FIELD_INTEGER, NULL, 1, MOST_CRITTER_ENERGY, 30, IN(birth_energy),
     .help = "with this much, a critter has a child"},
    {"birth-cost", FIELD_INTEGER, NULL, 0, MOST_CRITTER_ENERGY, 20, IN(birth_cost),
     .help = "energy that a parent pays for a child"},
    {"baby-energy", FIELD_INTEGER, NULL, 1, MOST_CRITTER_ENERGY, 10, IN(baby_energy),
     .help = "what children, founders and added critters start with"},
    {"mutation", FIELD_REAL, NULL, 0, 1, 0.1, IN(mutation),
     .help = "chance that a child has one gene flipped"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 100, IN(sample_every), .start_only = true,
     .help = "how often a recording keeps the series and a census"},
};

void critters_complete_parameters(Value *parameters) {
    const double cells = parameters[WIDTH].number * parameters[HEIGHT].number;
    if (!parameters[MAX_CRITTERS].given) {
        parameters[MAX_CRITTERS].number = cells;
    }
    if (!parameters[FOUNDERS].given) {
        parameters[FOUNDERS].number = maths_min(cells, parameters[MAX_CRITTERS].number);
    }
}

static void require_at_most(const Value *parameters, size_t small, size_t large,
                            Diagnostics *diagnostics) {
    if (parameters[small].number > parameters[large].number) {
        Diagnostic *error =
            diagnose_error(diagnostics, "%s is %d, and cannot be more than %s, which is %d",
                           CRITTERS_PARAMETERS[small].name, (int)parameters[small].number,
                           CRITTERS_PARAMETERS[large].name, (int)parameters[large].number);
        diagnostic_at_value(error, 0, small);
    }
}

void critters_check_parameters(const Value *parameters, Diagnostics *diagnostics) {
    const size_t shorter = parameters[HEIGHT].number < parameters[WIDTH].number ? HEIGHT : WIDTH;
    require_at_most(parameters, GARDEN_SIZE, shorter, diagnostics);
    require_at_most(parameters, FOUNDERS, MAX_CRITTERS, diagnostics);
}
