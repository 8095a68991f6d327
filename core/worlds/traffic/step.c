#include "core/worlds/traffic/step.h"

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

// Treiber's Intelligent Driver Model, for a car in this lane. `ahead` may be NULL.
static double acceleration_behind(const Road *road, const Car *car, int64_t lane,
                                  const Car *ahead) {
    const TrafficRules *rules = &road->rules;
    const double aggression = car_aggression(car);
    const double desired = rules->desired_speed * (1 + rules->speeding * aggression);
    const double haste =
        car->speed / (lane == SHOULDER_LANE ? maths_min(desired, rules->shoulder_speed) : desired);
    double crowding = 0;
    if (ahead != NULL) {
        const double time_gap = rules->time_gap * (1 - rules->tailgating * aggression);
        const double closing =
            (car->speed - ahead->speed) / (2 * sqrt(rules->acceleration * rules->braking));
        const double wanted = rules->minimum_gap + maths_max(0, car->speed * (time_gap + closing));
        crowding = wanted / maths_max(in_metres(road_gap(road, car, ahead)), 1e-3);
    }
    return rules->acceleration * (1 - (haste * haste) * (haste * haste) - crowding * crowding);
}

static int64_t lane_beside(const Car *car, Side side) {
    return car->lane + (int64_t)side - SIDE_OWN;
}

static double sense_jam(const Road *road, const Car *car, const Neighbours *near) {
    const Car *ahead =
        road_car(road, near->ahead[car->lane == SHOULDER_LANE ? SIDE_LEFT : SIDE_OWN]);
    return ahead != NULL && ahead != car && road_gap(road, car, ahead) < JAM_SIGHT
               ? maths_max(0, 1 - ahead->speed / JAM_SPEED)
               : 0;
}

// Opens the way to one side, if the car can go there.
static void sense_side(const Road *road, uint32_t index, Side side, double staying,
                       double *values) {
    const Car *car = &road->cars.items[index];
    const int64_t lane = lane_beside(car, side);
    if (lane > road->rules.lanes || lane < (road->rules.shoulder ? SHOULDER_LANE : 1)) {
        return;
    }
    const Car *ahead = road_car(road, road->neighbours.items[index].ahead[side]);
    const Car *behind = road_car(road, road->neighbours.items[index].behind[side]);
    double squeeze = 0;
    if (ahead != NULL && behind != NULL) {
        if (road_gap(road, car, ahead) < LEAST_CLEARANCE ||
            road_gap(road, behind, car) < LEAST_CLEARANCE) {
            return;
        }
        squeeze = maths_max(0, -acceleration_behind(road, behind, lane, car));
    }
    const double moving = acceleration_behind(road, car, lane, ahead);
    if (squeeze > MOST_SQUEEZE || -moving > MOST_SQUEEZE) {
        return;
    }
    const size_t right = lane == SHOULDER_LANE ? WAY_SHOULDER : WAY_RIGHT;
    const size_t way = side == SIDE_LEFT ? WAY_LEFT : right;
    values[SENSE_GAINS + way] = maths_clamp(moving - staying, LEAST_GAIN, MOST_GAIN);
    values[SENSE_SQUEEZES + way] = squeeze;
    values[SENSE_CLOSURES + way] = 0;
}

static void sense(const Road *road, uint32_t index, double staying, double *values) {
    const Car *car = &road->cars.items[index];
    values[SENSE_AGGRESSION] = car_aggression(car);
    values[SENSE_JAM] = sense_jam(road, car, &road->neighbours.items[index]);
    values[SENSE_ON_SHOULDER] = car->lane == SHOULDER_LANE;
    for (size_t way = 0; way < WAY_COUNT; way++) {
        values[SENSE_CLOSURES + way] = 1;
    }
    if (car->glide == 0 && car->halt == 0) {
        sense_side(road, index, SIDE_LEFT, staying, values);
        sense_side(road, index, SIDE_RIGHT, staying, values);
    }
}

static void report(const World *world, const Car *car, const double *values, size_t chosen) {
    double before[DRIVER_NODE_COUNT] = {0};
    memcpy(before, values, FEEL_SCRUPLES * sizeof *values);
    const Decision decision = {.creature = car->id,
                               .node_count = DRIVER_NODE_COUNT,
                               .before = before,
                               .after = values,
                               .chosen = chosen};
    world->observer->on_decision(world->observer, &decision);
}

// A gap takes one car in a tick, and the lowest id asks first. A gap is known by the car that ends
// it, or by its lane if that is empty.
static bool claim_gap(Road *road, uint32_t index, Side side) {
    const uint32_t ahead = road->neighbours.items[index].ahead[side];
    const size_t lane = (size_t)lane_beside(&road->cars.items[index], side);
    uint8_t *taken = &road->taken.items[ahead != NO_CAR ? ahead : road->cars.count + lane];
    const bool is_free = *taken == 0;
    *taken = 1;
    return is_free;
}

static void choose_lane(Road *road, uint32_t index, double staying, Changes *changes) {
    const Car *car = &road->cars.items[index];
    double values[DRIVER_NODE_COUNT] = {0};
    sense(road, index, staying, values);
    const size_t chosen = driver_decide(driver_of(car->genotype), values);
    if (world_is_watched(&road->world)) {
        report(&road->world, car, values, chosen);
    }
    const Side side = chosen == CHOOSE_WAYS + WAY_LEFT ? SIDE_LEFT : SIDE_RIGHT;
    if (chosen != CHOOSE_KEEP && claim_gap(road, index, side)) {
        LIST_PUSH(changes, (Change){index, lane_beside(car, side)});
        road->cut_ins += values[SENSE_SQUEEZES + chosen - CHOOSE_WAYS] > CUT_IN_SQUEEZE;
    }
}

static void change_lane(Road *road, Change change) {
    Car *car = &road->cars.items[change.car];
    car->from_lane = car->lane;
    car->lane = change.lane;
    car->glide = GLIDE_TICKS;
    car->lane_changes++;
    road->lane_changes++;
    road->shoulder_entries += change.lane == SHOULDER_LANE;
}

typedef struct Motion {
    double acceleration;
    int64_t room;
} Motion;

static Motion plan_motion(const Road *road, uint32_t index) {
    const Car *car = &road->cars.items[index];
    const Car *ahead = &road->cars.items[road->neighbours.items[index].ahead[SIDE_OWN]];
    return (Motion){acceleration_behind(road, car, car->lane, ahead), road_gap(road, car, ahead)};
}

static void count_lap(Car *car, int64_t distance, int64_t lap) {
    car->lap_ticks++;
    car->lap_distance += distance;
    if (car->lap_distance >= lap) {
        car->lap_distance -= lap;
        car->last_lap_ticks = car->lap_ticks;
        car->lap_ticks = 0;
    }
}

// No car reverses, and none goes past where the one ahead began the tick: so none can overlap.
static void move(Car *car, Motion motion, int64_t lap) {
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

int64_t traffic_step(World *world) {
    Road *road = (Road *)world;
    const size_t count = road->cars.count;
    road->openings.count = 0;
    road_survey(road);
    LIST_RESERVE(&road->taken, count + MOST_LANES + 1);
    memset(road->taken.items, 0, count + MOST_LANES + 1);

    Motion *motions = NEW_ARRAY(Motion, count);
    Changes changes = {0};
    for (uint32_t i = 0; i < count; i++) {
        motions[i] = plan_motion(road, i);
        choose_lane(road, i, motions[i].acceleration, &changes);
    }
    for (size_t i = 0; i < changes.count; i++) {
        change_lane(road, changes.items[i]);
    }
    if (changes.count > 0) {
        road_survey(road);
        for (uint32_t i = 0; i < count; i++) {
            motions[i] = plan_motion(road, i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        move(&road->cars.items[i], motions[i], traffic_lap(&road->rules));
    }
    free(motions);
    LIST_FREE(&changes);
    return (int64_t)(200 + 80 * count);
}
