#include "core/worlds/traffic/keyframe.h"

#include "core/worlds/traffic/road.h"

#define IMPOSSIBLE_SPEED 200.0

static const IntegerMember COLUMNS[] = {
    {"id", offsetof(Car, id), true},
    {"born", offsetof(Car, born), true},
    {"position", offsetof(Car, position), true},
    {"lane", offsetof(Car, lane), true},
    {"from-lane", offsetof(Car, from_lane), true},
    {"glide", offsetof(Car, glide), true},
    {"halt", offsetof(Car, halt), true},
    {"lap-distance", offsetof(Car, lap_distance), true},
    {"lap-ticks", offsetof(Car, lap_ticks), true},
    {"last-lap-ticks", offsetof(Car, last_lap_ticks), true},
    {"lane-changes", offsetof(Car, lane_changes), true},
};

void traffic_save(const World *world, Snapshot *snapshot) {
    const Road *road = (const Road *)world;
    const size_t count = road->cars.count;
    snapshot_add_integer(snapshot, "all-lane-changes", road->lane_changes);
    snapshot_add_integer(snapshot, "cut-ins", road->cut_ins);
    snapshot_add_integer(snapshot, "shoulder-entries", road->shoulder_entries);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        snapshot_add_member(snapshot, COLUMNS[i], road->cars.items, sizeof(Car), count);
    }
    double *speeds = snapshot_add(snapshot, "speed", COLUMN_REAL, count)->reals;
    Genotype **genotypes = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        speeds[i] = road->cars.items[i].speed;
        genotypes[i] = genotype_retain(road->cars.items[i].genotype);
    }
}

static void check_ranges(const TrafficRules *rules, size_t count, SnapshotReader *reader) {
    const int64_t rightmost = rules->shoulder ? SHOULDER_LANE : 1;
    snapshot_integers(reader, "position", count, 0, traffic_lap(rules) - 1);
    snapshot_integers(reader, "lap-distance", count, 0, traffic_lap(rules) - 1);
    snapshot_integers(reader, "lane", count, rightmost, rules->lanes);
    snapshot_integers(reader, "from-lane", count, rightmost, rules->lanes);
    snapshot_integers(reader, "glide", count, 0, GLIDE_TICKS);
    snapshot_integers(reader, "halt", count, 0, LONGEST_HALT);
}

static void check_cars(Road *road, SnapshotReader *reader) {
    road_survey(road);
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        if (car->speed < 0 || car->speed > IMPOSSIBLE_SPEED) {
            snapshot_refuse(reader, "speed", "holds a value out of range");
        }
        if (road_gap(road, car, &road->cars.items[road->neighbours.items[i].ahead[SIDE_OWN]]) < 0) {
            snapshot_refuse(reader, "position", "has cars that overlap");
        }
    }
}

void traffic_load(World *world, SnapshotReader *reader) {
    Road *road = (Road *)world;
    road->lane_changes = snapshot_integer(reader, "all-lane-changes");
    road->cut_ins = snapshot_integer(reader, "cut-ins");
    road->shoulder_entries = snapshot_integer(reader, "shoulder-entries");
    const size_t count = snapshot_count(reader, "genotype");
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "genotype", count);
    const double *speeds = snapshot_reals(reader, "speed", count);
    snapshot_check_ids(reader, "id", count, world->last_id);
    check_ranges(&road->rules, count, reader);
    if (reader->failed) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        road_append(road, (Car){.speed = speeds[i], .genotype = genotypes[i]});
    }
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        snapshot_read_member(reader, COLUMNS[i], road->cars.items, sizeof(Car), count);
    }
    check_cars(road, reader);
}
