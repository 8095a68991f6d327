// The parameters of traffic, and the numbers that are fixed. Units are metres and seconds.
#pragma once

#include "core/base/field.h"

#define TICK_SECONDS 0.2

// Places along the road are whole micrometres, so that no rounding can make two cars overlap.
enum { METRE = 1000000, CAR_LENGTH = 5 * METRE };

// Lanes count from 1 on the right, and the shoulder lies beyond that one.
enum { SHOULDER_LANE = 0, MOST_LANES = 8 };

typedef enum CarColoring { COLOR_BY_SPEED, COLOR_BY_AGGRESSION } CarColoring;

typedef struct TrafficRules {
    int64_t founders, length, lanes, sample_every;
    double aggressive_share, calm_aggression, high_aggression;
    double desired_speed, time_gap, minimum_gap, acceleration, braking;
    double speeding, tailgating, shoulder_speed;
    int32_t color_by;
    bool shoulder;
} TrafficRules;

enum { TRAFFIC_PARAMETER_COUNT = 17 };

extern const Field TRAFFIC_PARAMETERS[TRAFFIC_PARAMETER_COUNT];

static inline int64_t traffic_lap(const TrafficRules *rules) {
    return rules->length * METRE;
}

// The length of lane that a car needs in order to be put on the road.
static inline int64_t traffic_slot(const TrafficRules *rules) {
    return CAR_LENGTH + (int64_t)(rules->minimum_gap * METRE);
}

void traffic_check_parameters(const Value *parameters, Diagnostics *diagnostics);
