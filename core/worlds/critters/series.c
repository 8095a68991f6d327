#include "core/worlds/critters/series.h"

#include "core/worlds/critters/meadow.h"

// The breeds' counts come first.
enum { FOOD = BREED_COUNT, MEAN_ENERGY, MEAN_SPEED, ALIGNMENT, AT_EDGE };

const Field CRITTERS_SERIES[CRITTERS_SERIES_COUNT] = {
    [BREED_TWIRLIE] = {"twirlies", FIELD_INTEGER, .help = "critters with a speed up to 0.3"},
    [BREED_NORMAL] = {"normals", FIELD_INTEGER, .help = "critters between twirlies and cruisers"},
    [BREED_CRUISER] = {"cruisers", FIELD_INTEGER, .help = "critters with a speed from 0.7"},
    [FOOD] = {"food", FIELD_INTEGER, "cells", .help = "cells that have food"},
    [MEAN_ENERGY] = {"mean-energy", FIELD_REAL, .help = "of the living"},
    [MEAN_SPEED] = {"mean-speed", FIELD_REAL, NULL, 0, 1,
                    .help = "0 if all steps cancel out, 1 if all go the same way"},
    [ALIGNMENT] = {"alignment", FIELD_REAL, NULL, 0, 1,
                   .help = "1 if all critters drift the same way, 0 if their drifts cancel out"},
    [AT_EDGE] = {"at-edge", FIELD_INTEGER, .help = "critters in the outermost rows and columns"},
};

static bool is_at_edge(const CrittersRules *rules, Cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == rules->width - 1 || cell.y == rules->height - 1;
}

void critters_measure(const World *world, double *series) {
    const Meadow *meadow = (const Meadow *)world;
    const size_t count = meadow->herd.count;
    memset(series, 0, CRITTERS_SERIES_COUNT * sizeof *series);
    size_t food = 0;
    for (size_t i = 0; i < meadow_area(meadow); i++) {
        food += meadow->food[i];
    }
    double energy = 0;
    double speed = 0;
    Vector drift = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const Critter critter = herd_critter(&meadow->herd, i);
        const Gait *gait = gait_of(critter.genotype);
        series[gait->breed]++;
        series[AT_EDGE] += is_at_edge(&meadow->rules, critter.cell);
        energy += critter.energy;
        speed += gait->speed;
        drift = (Vector){drift.x + gait->drift.x, drift.y + gait->drift.y};
    }
    series[FOOD] = (double)food;
    series[MEAN_ENERGY] = series_mean(energy, count);
    series[MEAN_SPEED] = series_mean(speed, count);
    series[ALIGNMENT] =
        speed > 0 ? maths_min(sqrt(drift.x * drift.x + drift.y * drift.y) / speed, 1) : (double)NAN;
}
