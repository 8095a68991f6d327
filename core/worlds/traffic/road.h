// The state of the road, and who is next to whom on it.
#pragma once

#include "core/worlds/traffic/driver.h"
#include "core/worlds/traffic/parameters.h"
#include "core/worlds/world.h"

enum { GLIDE_TICKS = 15, LONGEST_HALT = 300 };
enum { DRAW_FOUNDER, DRAW_BRAKER };

#define NO_CAR UINT32_MAX

typedef struct Car {
    int64_t position; // of its middle, from 0 to below a lap
    int64_t lane;
    double speed;
    Genotype *genotype;
    int64_t glide;     // ticks left of a change of lane; it belongs to the new lane throughout
    int64_t from_lane; // where the last change began
    int64_t halt;      // ticks left of braking by an action
    int64_t lap_distance, lap_ticks; // of the lap under way
    int64_t last_lap_ticks;          // 0 before its first full lap
    int64_t lane_changes;
    Id id;
    int64_t born;
} Car;

typedef enum Side { SIDE_RIGHT, SIDE_OWN, SIDE_LEFT, SIDE_COUNT } Side;

// The next cars around the ring, by index; NO_CAR in an empty lane. A car that is alone in its
// lane follows itself.
typedef struct Neighbours {
    uint32_t ahead[SIDE_COUNT], behind[SIDE_COUNT];
} Neighbours;

typedef struct Rank {
    int64_t position;
    uint32_t car, lane;
} Rank;

// A stretch of lane from the middle of one car to the middle of the next.
typedef struct Opening {
    int64_t lane, start, span;
    double speed; // of the car at its end
    bool is_whole_lane;
} Opening;

// A car at the start of a tick, with the terms of its acceleration that need no other car.
typedef struct Glimpse {
    int64_t position;
    double speed, time_gap;
    double drive[2]; // 1 - (v / v0)^4: in a lane, and on the shoulder
} Glimpse;

// What a car means to do in a tick.
typedef struct Intent {
    double acceleration; // behind the car ahead at the start of the tick
    uint32_t leader;     // the car ahead once lanes are changed
    uint8_t lane;
    uint8_t side; // the Side that it asks for
    bool cuts_in;
} Intent;

typedef struct Road {
    World world;
    TrafficRules rules;
    LIST(Car) cars; // by id
    int64_t lane_changes, cut_ins, shoulder_entries;

    // The rest follows from the cars.
    LIST(Rank) ranks; // all lanes together, by position and then index; stale if one is missing
    LIST(Neighbours) neighbours;
    LIST(Opening) openings; // a heap, kept only from one addition to the next; else empty
    LIST(uint8_t) taken;    // during a step: for each car, whether the gap behind it is given away
    LIST(Glimpse) glimpses; // these two during a tuned step
    LIST(Intent) intents;
} Road;

// Takes the car, and retains its genotype.
void road_append(Road *road, Car car);
void road_remove(Road *road, size_t index);
void road_free(Road *road);
// Brings ranks and neighbours up to date.
void road_survey(Road *road);

// Forward along the road, from 0 to below a lap.
static inline int64_t road_distance(const Road *road, int64_t from, int64_t to) {
    return to >= from ? to - from : to - from + traffic_lap(&road->rules);
}

// From bumper to bumper; below 0 if they overlap.
static inline int64_t road_gap(const Road *road, const Car *behind, const Car *ahead) {
    return (behind == ahead ? traffic_lap(&road->rules)
                            : road_distance(road, behind->position, ahead->position)) -
           CAR_LENGTH;
}

static inline const Car *road_car(const Road *road, uint32_t index) {
    return index != NO_CAR ? &road->cars.items[index] : NULL;
}

static inline double car_aggression(const Car *car) {
    return driver_of(car->genotype)->genes[GENE_AGGRESSION];
}

static inline double in_metres(int64_t distance) {
    return (double)distance * (1.0 / METRE);
}
