// The rules that the plain and the tuned step share.
#pragma once

#include "core/worlds/traffic/road.h"

enum { LEAST_CLEARANCE = METRE / 2, JAM_SIGHT = 100 * METRE };

#define JAM_SPEED 15.0     // m/s: from here on there is no jam
#define CUT_IN_SQUEEZE 1.0 // m/s^2
#define HALT_BRAKING 6.0   // m/s^2

typedef struct Change {
    uint32_t car;
    int64_t lane;
} Change;

typedef LIST(Change) Changes;

typedef struct Motion {
    double acceleration;
    int64_t room;
} Motion;

static inline int64_t lane_beside(const Car *car, Side side) {
    return car->lane + (int64_t)side - SIDE_OWN;
}

// A gap takes one car in a tick, and the lowest id asks first. A gap is known by the car that ends
// it, or by its lane if that is empty.
static inline bool claim_gap(Road *road, uint32_t index, Side side) {
    const uint32_t ahead = road->neighbours.items[index].ahead[side];
    const size_t lane = (size_t)lane_beside(&road->cars.items[index], side);
    uint8_t *taken = &road->taken.items[ahead != NO_CAR ? ahead : road->cars.count + lane];
    const bool is_free = *taken == 0;
    *taken = 1;
    return is_free;
}

static inline void change_lane(Road *road, Change change) {
    Car *car = &road->cars.items[change.car];
    car->from_lane = car->lane;
    car->lane = change.lane;
    car->glide = GLIDE_TICKS;
    car->lane_changes++;
    road->lane_changes++;
    road->shoulder_entries += change.lane == SHOULDER_LANE;
}

static inline void count_lap(Car *car, int64_t distance, int64_t lap) {
    car->lap_ticks++;
    car->lap_distance += distance;
    if (car->lap_distance >= lap) {
        car->lap_distance -= lap;
        car->last_lap_ticks = car->lap_ticks;
        car->lap_ticks = 0;
    }
}

// No car reverses, and none goes past where the one ahead began the tick: so none can overlap.
static inline void move(Car *car, Motion motion, int64_t lap) {
    const double acceleration =
        car->halt > 0 ? maths_min(motion.acceleration, -HALT_BRAKING) : motion.acceleration;
    const double speed = car->speed + acceleration * TICK_SECONDS;
    const double metres = speed >= 0 ? (car->speed + speed) * (TICK_SECONDS / 2)
                                     : car->speed * car->speed / (-2 * acceleration);
    int64_t distance = (int64_t)(metres * METRE);
    car->speed = maths_max(speed, 0);
    if (distance > motion.room) {
        distance = motion.room;
        car->speed = maths_min(car->speed, in_metres(distance) / TICK_SECONDS);
    }
    car->position += distance;
    car->position -= car->position >= lap ? lap : 0;
    car->glide -= car->glide > 0;
    car->halt -= car->halt > 0;
    count_lap(car, distance, lap);
}
