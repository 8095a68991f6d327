#include "core/worlds/traffic/series.h"

#define STOPPED_BELOW 2.0 // m/s
#define AGGRESSIVE_FROM 0.5

typedef enum Group { EVERYONE, CALM, AGGRESSIVE, GROUP_COUNT } Group;

enum {
    FLOW,
    SPEEDS,
    TRAVEL_TIMES = SPEEDS + GROUP_COUNT,
    SPEED_SPREAD = TRAVEL_TIMES + GROUP_COUNT,
    STOPPED,
    ON_SHOULDER,
    LANE_CHANGES,
    CUT_INS,
    SHOULDER_ENTRIES,
    AGGRESSIVE_SHARE,
};

const Field TRAFFIC_SERIES[TRAFFIC_SERIES_COUNT] = {
    [FLOW] = {"flow", FIELD_REAL, "cars/h",
              .help = "past a point, in all lanes and the shoulder, averaged around the ring"},
    [SPEEDS] = {"mean-speed", FIELD_REAL, "m/s", .help = "of all cars"},
    {"calm-speed", FIELD_REAL, "m/s", .help = "mean of drivers with an aggression below 0.5"},
    {"aggressive-speed", FIELD_REAL, "m/s", .help = "mean of drivers with one from 0.5"},
    [TRAVEL_TIMES] = {"travel-time", FIELD_REAL, "s",
                      .help = "mean time for the latest lap, of the cars that have driven one"},
    {"calm-travel-time", FIELD_REAL, "s", .help = "the same, of calm drivers"},
    {"aggressive-travel-time", FIELD_REAL, "s", .help = "the same, of aggressive drivers"},
    [SPEED_SPREAD] = {"speed-spread", FIELD_REAL, "m/s",
                      .help = "standard deviation of the speeds; waves raise it"},
    [STOPPED] = {"stopped", FIELD_REAL, NULL, 0, 1, .help = "share of cars slower than 2 m/s"},
    [ON_SHOULDER] = {"on-shoulder", FIELD_INTEGER, .help = "cars on the shoulder"},
    [LANE_CHANGES] = {"lane-changes", FIELD_INTEGER, .help = "so far, the shoulder included"},
    [CUT_INS] = {"cut-ins", FIELD_INTEGER,
                 .help = "lane changes so far that made the car behind brake by over 1 m/s^2"},
    [SHOULDER_ENTRIES] = {"shoulder-entries", FIELD_INTEGER,
                          .help = "times that a car took the shoulder, so far"},
    [AGGRESSIVE_SHARE] = {"aggressive", FIELD_REAL, NULL, 0, 1,
                          .help = "share of drivers with an aggression from 0.5"},
};

typedef struct Tally {
    size_t cars, lapped;
    double speed, travel_time;
} Tally;

double car_travel_time(const Car *car) {
    return car->last_lap_ticks > 0
               ? maths_max((double)car->last_lap_ticks, (double)car->lap_ticks) * TICK_SECONDS
               : 0;
}

static void tally_car(Tally *tally, const Car *car) {
    tally->cars++;
    tally->speed += car->speed;
    if (car->last_lap_ticks > 0) {
        tally->lapped++;
        tally->travel_time += car_travel_time(car);
    }
}

static double speed_spread(const Road *road, double mean) {
    double squares = 0;
    for (size_t i = 0; i < road->cars.count; i++) {
        const double excess = road->cars.items[i].speed - mean;
        squares += excess * excess;
    }
    return sqrt(series_mean(squares, road->cars.count));
}

void traffic_measure(const World *world, double *series) {
    const Road *road = (const Road *)world;
    Tally tallies[GROUP_COUNT] = {{0}};
    double stopped = 0;
    series[ON_SHOULDER] = 0;
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        tally_car(&tallies[EVERYONE], car);
        tally_car(&tallies[car_aggression(car) >= AGGRESSIVE_FROM ? AGGRESSIVE : CALM], car);
        stopped += car->speed < STOPPED_BELOW;
        series[ON_SHOULDER] += car->lane == SHOULDER_LANE;
    }
    for (size_t group = 0; group < GROUP_COUNT; group++) {
        const Tally *tally = &tallies[group];
        series[SPEEDS + group] = series_mean(tally->speed, tally->cars);
        series[TRAVEL_TIMES + group] = series_mean(tally->travel_time, tally->lapped);
    }
    series[FLOW] = 3600 * tallies[EVERYONE].speed / (double)road->rules.length;
    series[SPEED_SPREAD] = speed_spread(road, series[SPEEDS]);
    series[STOPPED] = series_mean(stopped, road->cars.count);
    series[LANE_CHANGES] = (double)road->lane_changes;
    series[CUT_INS] = (double)road->cut_ins;
    series[SHOULDER_ENTRIES] = (double)road->shoulder_entries;
    series[AGGRESSIVE_SHARE] = series_mean((double)tallies[AGGRESSIVE].cars, road->cars.count);
}
