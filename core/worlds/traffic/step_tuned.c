// Each car's own terms are worked out once, the network runs only if a way is open, and a change
// of lane makes only the cars that it touches think again. Deciding and moving use all threads.
#include "core/worlds/traffic/step_tuned.h"

#include "core/worlds/traffic/moves.h"

// Rough nanoseconds for a car to decide. It stands for every job: were only some of them shared,
// the cars would go to and fro between caches.
enum { JOB_WORK = 30 };
// On a long road, a car's neighbours are fetched this many cars before their use.
enum { LEAST_TO_PREFETCH = 2000, PREFETCH_LEAD = 6 };

typedef struct Driving {
    Job job;
    Road *road;
    Glimpse *glimpses;
    Intent *intents;
    int64_t lap;
    double closing_scale; // 2 * sqrt(a * b)
} Driving;

static inline double free_drive(double speed, double desired) {
    const double haste = speed / desired;
    return 1 - (haste * haste) * (haste * haste);
}

static void glimpse_range(const Job *job, size_t first, size_t end) {
    const Driving *driving = (const Driving *)job;
    const TrafficRules *rules = &driving->road->rules;
    for (size_t i = first; i < end; i++) {
        const Car *car = &driving->road->cars.items[i];
        const double aggression = car_aggression(car);
        const double desired = rules->desired_speed * (1 + rules->speeding * aggression);
        driving->glimpses[i] =
            (Glimpse){car->position,
                      car->speed,
                      rules->time_gap * (1 - rules->tailgating * aggression),
                      {free_drive(car->speed, desired),
                       free_drive(car->speed, maths_min(desired, rules->shoulder_speed))}};
    }
}

static inline int64_t gap_between(const Driving *driving, uint32_t behind, uint32_t ahead) {
    const int64_t offset = driving->glimpses[ahead].position - driving->glimpses[behind].position;
    return offset + (offset < 0 || behind == ahead ? driving->lap : 0) - CAR_LENGTH;
}

// The Intelligent Driver Model.
static inline double following(const Driving *driving, uint32_t index, int64_t lane, uint32_t ahead,
                               int64_t gap) {
    const TrafficRules *rules = &driving->road->rules;
    const Glimpse *car = &driving->glimpses[index];
    const double closing = (car->speed - driving->glimpses[ahead].speed) / driving->closing_scale;
    const double wanted = rules->minimum_gap + maths_max(0, car->speed * (car->time_gap + closing));
    const double crowding = wanted / maths_max(in_metres(gap), 1e-3);
    return rules->acceleration * (car->drive[lane == SHOULDER_LANE] - crowding * crowding);
}

typedef struct Prospect {
    bool is_open;
    double acceleration, squeeze;
} Prospect;

static inline Prospect look_beside(const Driving *driving, uint32_t index, Side side) {
    const Road *road = driving->road;
    const int64_t lane = lane_beside(&road->cars.items[index], side);
    if (lane > road->rules.lanes || lane < (road->rules.shoulder ? SHOULDER_LANE : 1)) {
        return (Prospect){0};
    }
    const uint32_t ahead = road->neighbours.items[index].ahead[side];
    const uint32_t behind = road->neighbours.items[index].behind[side];
    if (ahead == NO_CAR) {
        const double moving =
            road->rules.acceleration * driving->glimpses[index].drive[lane == SHOULDER_LANE];
        return (Prospect){-moving <= MOST_SQUEEZE, moving, 0};
    }
    const int64_t front = gap_between(driving, index, ahead);
    const int64_t back = gap_between(driving, behind, index);
    if ((front < back ? front : back) < LEAST_CLEARANCE) {
        return (Prospect){0};
    }
    const double squeeze = maths_max(0, -following(driving, behind, lane, index, back));
    const double moving = following(driving, index, lane, ahead, front);
    return (Prospect){maths_max(squeeze, -moving) <= MOST_SQUEEZE, moving, squeeze};
}

static inline void sense_way(Prospect prospect, size_t way, double staying, double *values) {
    if (prospect.is_open) {
        values[SENSE_GAINS + way] =
            maths_clamp(prospect.acceleration - staying, LEAST_GAIN, MOST_GAIN);
        values[SENSE_SQUEEZES + way] = prospect.squeeze;
        values[SENSE_CLOSURES + way] = 0;
    }
}

static inline double sense_jam(const Driving *driving, uint32_t index, int64_t lane) {
    const uint32_t ahead =
        driving->road->neighbours.items[index].ahead[lane == SHOULDER_LANE ? SIDE_LEFT : SIDE_OWN];
    return ahead != NO_CAR && ahead != index && gap_between(driving, index, ahead) < JAM_SIGHT
               ? maths_max(0, 1 - driving->glimpses[ahead].speed / JAM_SPEED)
               : 0;
}

static inline void choose_side(const Driving *driving, uint32_t index, Intent *intent) {
    const Prospect left = look_beside(driving, index, SIDE_LEFT);
    const Prospect right = look_beside(driving, index, SIDE_RIGHT);
    if (!left.is_open && !right.is_open) {
        return; // the network never chooses a closed way
    }
    const Car *car = &driving->road->cars.items[index];
    double values[DRIVER_NODE_COUNT];
    values[SENSE_AGGRESSION] = car_aggression(car);
    values[SENSE_JAM] = sense_jam(driving, index, car->lane);
    values[SENSE_ON_SHOULDER] = car->lane == SHOULDER_LANE;
    for (size_t way = 0; way < WAY_COUNT; way++) {
        values[SENSE_GAINS + way] = 0;
        values[SENSE_SQUEEZES + way] = 0;
        values[SENSE_CLOSURES + way] = 1;
    }
    sense_way(left, WAY_LEFT, intent->acceleration, values);
    sense_way(right, lane_beside(car, SIDE_RIGHT) == SHOULDER_LANE ? WAY_SHOULDER : WAY_RIGHT,
              intent->acceleration, values);
    const size_t chosen = driver_decide(driver_of(car->genotype), values);
    if (chosen != CHOOSE_KEEP) {
        intent->side = chosen == CHOOSE_WAYS + WAY_LEFT ? SIDE_LEFT : SIDE_RIGHT;
        intent->cuts_in = values[SENSE_SQUEEZES + chosen - CHOOSE_WAYS] > CUT_IN_SQUEEZE;
    }
}

static inline void prefetch_glimpse(const Driving *driving, uint32_t index) {
    __builtin_prefetch(&driving->glimpses[index == NO_CAR ? 0 : index]);
}

// Inlined by force, or gcc drops the call as one without effect.
__attribute__((always_inline)) static inline void prefetch_around(const Driving *driving,
                                                                  size_t index) {
    const Neighbours *near = &driving->road->neighbours.items[index];
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        prefetch_glimpse(driving, near->ahead[side]);
    }
    prefetch_glimpse(driving, near->behind[SIDE_LEFT]);
    prefetch_glimpse(driving, near->behind[SIDE_RIGHT]);
}

static void decide_range(const Job *job, size_t first, size_t end) {
    const Driving *driving = (const Driving *)job;
    const bool prefetches = driving->road->cars.count >= LEAST_TO_PREFETCH;
    for (uint32_t i = (uint32_t)first; i < end; i++) {
        if (prefetches && i + PREFETCH_LEAD < end) {
            prefetch_around(driving, i + PREFETCH_LEAD);
        }
        const Car *car = &driving->road->cars.items[i];
        const uint32_t ahead = driving->road->neighbours.items[i].ahead[SIDE_OWN];
        const double staying =
            following(driving, i, car->lane, ahead, gap_between(driving, i, ahead));
        driving->intents[i] = (Intent){staying, ahead, (uint8_t)car->lane, SIDE_OWN, false};
        if (car->glide == 0 && car->halt == 0) {
            choose_side(driving, i, &driving->intents[i]);
        }
    }
}

// Returns whether any car changed lanes.
static bool change_lanes(Road *road, Intent *intents) {
    bool has_changed = false;
    for (uint32_t i = 0; i < road->cars.count; i++) {
        Intent *intent = &intents[i];
        if (intent->side != SIDE_OWN && claim_gap(road, i, (Side)intent->side)) {
            intent->lane = (uint8_t)lane_beside(&road->cars.items[i], (Side)intent->side);
            change_lane(road, (Change){i, intent->lane});
            road->cut_ins += intent->cuts_in;
            has_changed = true;
        }
    }
    return has_changed;
}

// Goes once backward around the ring. The last car of each lane follows its first.
static void find_leaders(const Road *road, Intent *intents) {
    uint32_t met[MOST_LANES + 1];
    uint32_t last[MOST_LANES + 1];
    memset(met, 0xFF, sizeof met);
    memset(last, 0xFF, sizeof last);
    for (size_t i = road->ranks.count; i > 0; i--) {
        const uint32_t car = road->ranks.items[i - 1].car;
        const size_t lane = intents[car].lane;
        if (met[lane] == NO_CAR) {
            last[lane] = car;
        }
        intents[car].leader = met[lane];
        met[lane] = car;
    }
    for (size_t lane = 0; lane < COUNT_OF(last); lane++) {
        if (last[lane] != NO_CAR) {
            intents[last[lane]].leader = met[lane];
        }
    }
}

static void move_range(const Job *job, size_t first, size_t end) {
    const Driving *driving = (const Driving *)job;
    for (uint32_t i = (uint32_t)first; i < end; i++) {
        const Intent *intent = &driving->intents[i];
        Motion motion = {intent->acceleration, gap_between(driving, i, intent->leader)};
        if (intent->side != SIDE_OWN ||
            intent->leader != driving->road->neighbours.items[i].ahead[SIDE_OWN]) {
            motion.acceleration = following(driving, i, intent->lane, intent->leader, motion.room);
        }
        move(&driving->road->cars.items[i], motion, driving->lap);
    }
}

void traffic_drive_tuned(Road *road) {
    const size_t count = road->cars.count;
    LIST_RESERVE(&road->glimpses, count);
    LIST_RESERVE(&road->intents, count);
    Driving driving = {
        {glimpse_range},           road,
        road->glimpses.items,      road->intents.items,
        traffic_lap(&road->rules), 2 * sqrt(road->rules.acceleration * road->rules.braking)};
    pool_run(road->world.pool, &driving.job, count, JOB_WORK);
    driving.job.run = decide_range;
    pool_run(road->world.pool, &driving.job, count, JOB_WORK);
    if (change_lanes(road, driving.intents)) {
        find_leaders(road, driving.intents);
    }
    driving.job.run = move_range;
    pool_run(road->world.pool, &driving.job, count, JOB_WORK);
}
