// The parameters of a boids world.
#pragma once

#include "core/base/field.h"

typedef struct BoidsRules {
    int32_t steering;
    int64_t founders;
    double width, height, vision;
    double time_step, least_speed, body_radius;
    bool solid;
    double flock_distance, startle_range;
    int64_t sample_every;
} BoidsRules;

enum { BOIDS_PARAMETER_COUNT = 12 };

extern const Field BOIDS_PARAMETERS[BOIDS_PARAMETER_COUNT];

void boids_complete_parameters(Value *parameters);
void boids_check_parameters(const Value *parameters, Diagnostics *diagnostics);
