#include "core/worlds/floys/series.h"

#include "core/worlds/floys/flight.h"

enum {
    COUNTS, // by side
    GENERATION = COUNTS + SIDE_COUNT,
    FINISH_TIME,
    BITES,
    CHASING,
    SPREAD,
    ENERGIES,                        // by side
    CLASSES = ENERGIES + SIDE_COUNT, // by side, then class
    AGGRESSION = CLASSES + SIDE_COUNT * CLASS_COUNT,
    SURVIVORS,
    SURVIVING_CLASSES,
    GENE_MEANS = SURVIVING_CLASSES + CLASS_COUNT,
};

_Static_assert(GENE_MEANS + FLOY_THREAT_FAR == FLOYS_SERIES_COUNT, "a mean for each hunting gene");

#define MEAN_OF(gene)                                                                              \
    { "mean-" gene, FIELD_REAL, .help = "the locals' mean of the gene " gene }

const Field FLOYS_SERIES[FLOYS_SERIES_COUNT] = {
    [COUNTS] = {"locals", FIELD_INTEGER, .help = "the flock, or the band that breeds"},
    {"strangers", FIELD_INTEGER, .help = "intruders, or the enemy band"},
    [GENERATION] = {"generation", FIELD_INTEGER,
                    .help =
                        "generations that have bred: in war, the battles that the band outlived"},
    [FINISH_TIME] = {"finish-time", FIELD_REAL, "ticks",
                     .help = "how long the last finished hunt or battle took"},
    [BITES] = {"bites", FIELD_INTEGER, .help = "that have landed since the start"},
    [CHASING] = {"chasing", FIELD_INTEGER, .help = "locals that track a stranger as prey"},
    [SPREAD] = {"spread", FIELD_REAL,
                .help = "root mean square distance of the locals from their middle"},
    [ENERGIES] = {"mean-energy", FIELD_REAL, .help = "of the locals"},
    {"mean-stranger-energy", FIELD_REAL, .help = "of the strangers"},
    [CLASSES] = {"pacifists", FIELD_INTEGER, .help = "locals with no aggression gene"},
    {"carriers", FIELD_INTEGER, .help = "locals with one aggression gene"},
    {"fighters", FIELD_INTEGER, .help = "locals with two aggression genes"},
    {"stranger-pacifists", FIELD_INTEGER, .help = "strangers with no aggression gene"},
    {"stranger-carriers", FIELD_INTEGER, .help = "strangers with one aggression gene"},
    {"stranger-fighters", FIELD_INTEGER, .help = "strangers with two aggression genes"},
    [AGGRESSION] = {"aggression", FIELD_REAL, .help = "the gene's share among the locals"},
    [SURVIVORS] = {"survivors", FIELD_REAL, .help = "locals left when the last generation ended"},
    [SURVIVING_CLASSES] = {"surviving-pacifists", FIELD_REAL, .help = "among those survivors"},
    {"surviving-carriers", FIELD_REAL, .help = "among those survivors"},
    {"surviving-fighters", FIELD_REAL, .help = "among those survivors"},
    [GENE_MEANS] = MEAN_OF("top-speed"),
    MEAN_OF("bounce-speed"),
    MEAN_OF("acceleration"),
    MEAN_OF("centre-pull"),
    MEAN_OF("closeness"),
    MEAN_OF("free-will"),
    MEAN_OF("metabolism"),
    MEAN_OF("fellow-far"),
    MEAN_OF("fellow-near"),
    MEAN_OF("prey-far"),
    MEAN_OF("prey-near"),
};

static void measure_locals(const Territory *territory, size_t locals, double *series) {
    Vector sum = {0, 0};
    double squares = 0;
    for (size_t i = 0; i < territory->floys.count; i++) {
        const Floy *floy = &territory->floys.items[i];
        if (floy->side != SIDE_LOCAL) {
            continue;
        }
        const Vector place = floy->flight.place;
        sum = (Vector){sum.x + place.x, sum.y + place.y};
        squares += place.x * place.x + place.y * place.y;
        series[CHASING] += floy_attacks(territory, floy) && floy_tracks_a_stranger(territory, floy);
        series[AGGRESSION] += (double)floy_genes_class(floy->genes);
        for (size_t mean = GENE_MEANS; mean < FLOYS_SERIES_COUNT; mean++) {
            series[mean] += floy->genes->of[mean - GENE_MEANS];
        }
    }
    const double scatter = squares - series_mean(sum.x * sum.x + sum.y * sum.y, locals);
    series[SPREAD] = sqrt(series_mean(maths_max(scatter, 0), locals));
    series[AGGRESSION] = series_mean(series[AGGRESSION], 2 * locals);
    for (size_t mean = GENE_MEANS; mean < FLOYS_SERIES_COUNT; mean++) {
        series[mean] = series_mean(series[mean], locals);
    }
}

static void measure_last_generation(const Territory *territory, double *series) {
    const bool has_one = territory->last_ticks > 0;
    series[FINISH_TIME] = has_one ? (double)territory->last_ticks : (double)NAN;
    for (size_t i = 0; i < CLASS_COUNT; i++) {
        series[SURVIVING_CLASSES + i] =
            has_one ? (double)territory->last_survivors[i] : (double)NAN;
        series[SURVIVORS] += series[SURVIVING_CLASSES + i];
    }
}

void floys_measure(const World *world, double *series) {
    const Territory *territory = (const Territory *)world;
    memset(series, 0, FLOYS_SERIES_COUNT * sizeof *series);
    series[GENERATION] = (double)territory->generation;
    series[BITES] = (double)territory->bites;
    for (size_t i = 0; i < territory->floys.count; i++) {
        const Floy *floy = &territory->floys.items[i];
        series[COUNTS + floy->side]++;
        series[ENERGIES + floy->side] += floy->energy;
        series[CLASSES + floy->side * CLASS_COUNT + floy_genes_class(floy->genes)]++;
    }
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        series[ENERGIES + side] =
            series_mean(series[ENERGIES + side], (size_t)series[COUNTS + side]);
    }
    measure_locals(territory, (size_t)series[COUNTS + SIDE_LOCAL], series);
    measure_last_generation(territory, series);
}
