#include "core/worlds/traffic/traffic.h"

#include "core/worlds/traffic/draw.h"
#include "core/worlds/traffic/keyframe.h"
#include "core/worlds/traffic/placing.h"
#include "core/worlds/traffic/series.h"
#include "core/worlds/traffic/step.h"
#include "core/worlds/traffic/track.h"

static double estimate_memory(const Value *parameters) {
    enum { CAR_BYTES = 250 };
    TrafficRules rules = {0};
    fields_unpack(&TRAFFIC.parameters, parameters, &rules);
    return CAR_BYTES * (double)rules.founders;
}

static World *create(void) {
    return &NEW(Road)->world;
}

static void destroy(World *world) {
    road_free((Road *)world);
}

static void configure(World *world, const Value *parameters) {
    fields_unpack(&TRAFFIC.parameters, parameters, &((Road *)world)->rules);
}

static size_t car_count(const World *world) {
    return ((const Road *)world)->cars.count;
}

static bool has_ended(const World *world) {
    return car_count(world) == 0;
}

static void replace(World *world, size_t index, Genotype *genotype) {
    Car *car = &((Road *)world)->cars.items[index];
    genotype_retain(genotype);
    genotype_release(car->genotype);
    car->genotype = genotype;
}

static void remove_car(World *world, size_t index) {
    road_remove((Road *)world, index);
}

static const Field BODY_VALUES[] = {
    {"speed", FIELD_REAL, "m/s", .help = "along the road"},
    {"road-position", FIELD_REAL, "m", .help = "of its middle, along the road"},
    {"lane", FIELD_INTEGER, .help = "counted from 1 on the right; 0 is the shoulder"},
    {"aggression", FIELD_REAL, .help = "its driver's gene"},
    {"lane-changes", FIELD_INTEGER, .help = "so far"},
    {"travel-time", FIELD_REAL, "s", .help = "of its latest lap; 0 before it has driven one"},
};

static Genotype *living_genotype(const World *world, size_t index) {
    return ((const Road *)world)->cars.items[index].genotype;
}

static Body body(const World *world, size_t index) {
    const Road *road = (const Road *)world;
    const Car *car = &road->cars.items[index];
    const Track track = track_of(&road->rules);
    const Pose pose = track_car_pose(&track, car);
    return (Body){
        .id = car->id,
        .kind = "car",
        .alive = true,
        .x = pose.point.x,
        .y = pose.point.y,
        .heading = pose.heading,
        .energy = (double)NAN,
        .genotype = car->genotype,
        .born = car->born,
        .fitness = (double)NAN,
        .values = {car->speed, (double)car->position / METRE, (double)car->lane,
                   car_aggression(car), (double)car->lane_changes, car_travel_time(car)},
    };
}

static void free_driver(Phenotype *phenotype) {
    free(phenotype);
}

static Genome *sample_driver(void) {
    return driver_genome("Aggressive", 0.8);
}

static const char *const DEATH_CAUSES[] = {[DEATH_REMOVED] = "removed", NULL};
static const char *const BODY_KINDS[] = {NULL};
static const Action ACTIONS[] = {
    [TRAFFIC_BRAKE] = {"brake", "the car nearest the place, or any car, brakes hard for 5 s", true},
    [TRAFFIC_BREAK_DOWN] = {"break-down",
                            "the car nearest the place, or any car, blocks its lane for 60 s",
                            true},
    {NULL, NULL, false},
};

// A short ring with enough cars to follow and to overtake.
static const char *const SOLO_SETTINGS[] = {"founders=20", "length=500", "lanes=2", NULL};

const WorldType TRAFFIC = {
    .name = "traffic",
    .summary = "calm and aggressive drivers share a ring road, and jams arise from nothing",
    .credit = "after a suggestion by Shawn Carlson, with Martin Treiber's Intelligent Driver Model",
    .rules = 1,
    .usual_ticks = 9000,
    .parameters = FIELD_TABLE(TRAFFIC_PARAMETERS),
    .series = FIELD_TABLE(TRAFFIC_SERIES),
    .headline = "mean-speed",
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = &DRIVER_KIND,
               .kind_count = 1,
               .express = driver_express,
               .free_phenotype = free_driver,
               .sample = sample_driver,
               .networks = driver_networks,
               .set_weight = driver_set_weight,
               .add_link = driver_add_link,
               .remove_link = driver_remove_link,
               .portrait = traffic_portrait},
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay = {.settings = "founders=40 length=600 lanes=2",
              .measure = "speed",
              .count = 4,
              .ticks = 1000},
    .actions = ACTIONS,
    .check_parameters = traffic_check_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = traffic_start,
    .step = traffic_step,
    .has_ended = has_ended,
    .save = traffic_save,
    .load = traffic_load,
    .add_creature = traffic_add,
    .replace = replace,
    .remove = remove_car,
    .act = traffic_act,
    .body_count = car_count,
    .alive_count = car_count,
    .body = body,
    .living_genotype = living_genotype,
    .measure = traffic_measure,
    .bounds = traffic_bounds,
    .draw = traffic_draw,
    .draw_senses = traffic_draw_senses,
};
