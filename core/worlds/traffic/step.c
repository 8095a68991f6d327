#include "core/worlds/traffic/step.h"

#include "core/worlds/traffic/moves.h"
#include "core/worlds/traffic/step_tuned.h"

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

static Motion plan_motion(const Road *road, uint32_t index) {
    const Car *car = &road->cars.items[index];
    const Car *ahead = &road->cars.items[road->neighbours.items[index].ahead[SIDE_OWN]];
    return (Motion){acceleration_behind(road, car, car->lane, ahead), road_gap(road, car, ahead)};
}

static void drive_plainly(Road *road) {
    const size_t count = road->cars.count;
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
}

int64_t traffic_step(World *world) {
    Road *road = (Road *)world;
    const size_t count = road->cars.count;
    road->openings.count = 0;
    road_survey(road);
    LIST_RESERVE(&road->taken, count + MOST_LANES + 1);
    memset(road->taken.items, 0, count + MOST_LANES + 1);

    if (world->tuning == TUNING_PLAIN || world_is_watched(world)) {
        drive_plainly(road);
    } else {
        traffic_drive_tuned(road);
    }
    return (int64_t)(200 + 40 * count);
}
