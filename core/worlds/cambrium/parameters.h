// Cambrium's parameters.
#pragma once

#include "core/base/field.h"

typedef struct Rules {
    int64_t plants, founders, max_bodies, sample_every;
    double start_width, start_height;
    double drag, spin_drag, jitter, gravity;
    double sunlight, light_radius, sight;
    double upkeep, base_cost, radius_cost, part_cost, min_energy;
    double mutation, wiring_mutation, part_mutation;
} Rules;

enum { CAMBRIUM_PARAMETER_COUNT = 21 };

extern const Field CAMBRIUM_PARAMETERS[CAMBRIUM_PARAMETER_COUNT];
extern const Alias CAMBRIUM_PARAMETER_ALIASES[];
