#include "core/worlds/sticks/series.h"

#include "core/worlds/sticks/terrarium.h"

typedef enum Series {
    SERIES_BEST_FITNESS,
    SERIES_MEAN_FITNESS,
    SERIES_WORST_FITNESS,
    SERIES_RECORD_FITNESS,
    SERIES_GENOTYPES,
    SERIES_INSTANCES,
    SERIES_MEAN_GENERATION,
    SERIES_MEAN_PARTS,
    SERIES_MEAN_NEURONS,
    SERIES_EVALUATIONS,
    SERIES_CROSSOVERS,
    SERIES_FAILED_OFFSPRING,
    SERIES_BLOWN_UP,
    SERIES_NEVER_SETTLED,
    SERIES_EATEN,
} Series;

const Field STICKS_SERIES[STICKS_SERIES_COUNT] = {
    [SERIES_BEST_FITNESS] = {"best-fitness", FIELD_REAL, .help = "the highest in the gene pool"},
    [SERIES_MEAN_FITNESS] = {"mean-fitness", FIELD_REAL,
                             .help = "the mean over the pool's instances"},
    [SERIES_WORST_FITNESS] = {"worst-fitness", FIELD_REAL, .help = "the lowest in the gene pool"},
    [SERIES_RECORD_FITNESS] = {"record-fitness", FIELD_REAL,
                               .help = "the highest since the start or the last reset"},
    [SERIES_GENOTYPES] = {"genotypes", FIELD_INTEGER, .help = "entries in the gene pool"},
    [SERIES_INSTANCES] = {"instances", FIELD_INTEGER, .help = "instances in the gene pool"},
    [SERIES_MEAN_GENERATION] = {"mean-generation", FIELD_REAL,
                                .help = "changes since the founder, over the pool's instances"},
    [SERIES_MEAN_PARTS] = {"mean-parts", FIELD_REAL, .help = "parts, over the pool's instances"},
    [SERIES_MEAN_NEURONS] = {"mean-neurons", FIELD_REAL,
                             .help = "neurons, over the pool's instances"},
    [SERIES_EVALUATIONS] = {"evaluations", FIELD_INTEGER,
                            .help = "instances that have entered the pool so far"},
    [SERIES_CROSSOVERS] = {"crossovers", FIELD_INTEGER, .help = "births by crossover so far"},
    [SERIES_FAILED_OFFSPRING] = {"failed-offspring", FIELD_INTEGER,
                                 .help = "attempts so far that found no mate or no valid child"},
    [SERIES_BLOWN_UP] = {"blown-up", FIELD_INTEGER,
                         .help = "creatures killed so far because their motion went wild"},
    [SERIES_NEVER_SETTLED] = {"never-settled", FIELD_INTEGER,
                              .help = "creatures killed so far at the settling limit"},
    [SERIES_EATEN] = {"eaten", FIELD_REAL, .help = "the energy taken from food so far"},
};

const Field STICKS_BODY_VALUES[MEASURE_COUNT] = {
    [MEASURE_LIFESPAN] = {"lifespan", FIELD_REAL, "ticks", .help = "how long it was measured"},
    [MEASURE_VELOCITY] = {"velocity", FIELD_REAL, "per tick",
                          .help = "its distance over its lifespan"},
    [MEASURE_DISTANCE] = {"distance", FIELD_REAL, .help = "how far its centre went on the level"},
    [MEASURE_HEIGHT] = {"height", FIELD_REAL, .help = "the mean height of its centre"},
    [MEASURE_VERTICAL_VELOCITY] = {"vertical-velocity", FIELD_REAL, "per tick",
                                   .help = "its centre's rise and fall over its lifespan"},
    [MEASURE_PARTS] = {"parts", FIELD_INTEGER, .help = "the points at which its sticks end"},
    [MEASURE_JOINTS] = {"joints", FIELD_INTEGER, .help = "its sticks"},
    [MEASURE_NEURONS] = {"neurons", FIELD_INTEGER, .help = "with its receptors and muscles"},
    [MEASURE_CONNECTIONS] = {"connections", FIELD_INTEGER, .help = "between its neurons"},
    [MEASURE_Z] = {"z", FIELD_REAL, .help = "the height of its centre now"},
};

static void measure_pool(GenePool *pool, double *series) {
    const PoolSummary *summary = gene_pool_summary(pool);
    series[SERIES_BEST_FITNESS] = summary->best_fitness;
    series[SERIES_MEAN_FITNESS] = summary->mean_fitness;
    series[SERIES_WORST_FITNESS] = summary->worst_fitness;
    series[SERIES_GENOTYPES] = (double)gene_pool_count(pool);
    series[SERIES_INSTANCES] = (double)summary->instances;
    double generations = 0;
    double parts = 0;
    double neurons = 0;
    for (size_t i = 0; i < gene_pool_count(pool); i++) {
        const PoolEntry *entry = gene_pool_at(pool, i);
        generations += (double)entry->instances * (double)entry->generation;
        parts += (double)entry->instances * entry->criteria[MEASURE_PARTS];
        neurons += (double)entry->instances * entry->criteria[MEASURE_NEURONS];
    }
    series[SERIES_MEAN_GENERATION] = series_mean(generations, (size_t)summary->instances);
    series[SERIES_MEAN_PARTS] = series_mean(parts, (size_t)summary->instances);
    series[SERIES_MEAN_NEURONS] = series_mean(neurons, (size_t)summary->instances);
}

void sticks_measure(const World *world, double *series) {
    const Terrarium *terrarium = (const Terrarium *)world;
    const Progress *progress = &terrarium->progress;
    measure_pool(terrarium->gene_pool, series);
    series[SERIES_RECORD_FITNESS] = progress->has_best ? progress->best_fitness : (double)NAN;
    series[SERIES_EVALUATIONS] = (double)progress->evaluations;
    series[SERIES_CROSSOVERS] = (double)progress->crossovers;
    series[SERIES_FAILED_OFFSPRING] = (double)progress->failed_offspring;
    series[SERIES_BLOWN_UP] = (double)world->counters.deaths_by_cause[STICKS_BLEW_UP];
    series[SERIES_NEVER_SETTLED] = (double)world->counters.deaths_by_cause[STICKS_NEVER_SETTLED];
    series[SERIES_EATEN] = progress->eaten;
}

static void leave_unknown(double *values) {
    for (size_t i = 0; i < MOST_BODY_VALUES; i++) {
        values[i] = (double)NAN;
    }
}

Body sticks_body(const World *world, size_t index) {
    const Terrarium *terrarium = (const Terrarium *)world;
    const Dweller *dweller = &terrarium->dwellers.items[index];
    const Vector3 centre = figure_centre(dweller->figure);
    Body body = {
        .id = dweller->id,
        .kind = dweller_is_food(dweller) ? "food" : "creature",
        .alive = !dweller_is_food(dweller),
        .x = centre.x,
        .y = centre.y,
        .heading = figure_heading(dweller->figure),
        .energy = dweller->energy,
        .parent = dweller->parent,
        .other_parent = dweller->other_parent,
        .genotype = dweller->genotype,
        .born = dweller->born,
        .generation = dweller->generation,
        .fitness = (double)NAN,
    };
    leave_unknown(body.values);
    body.values[MEASURE_Z] = centre.z;
    if (body.alive && dweller->logbook.lifespan > 0) {
        logbook_read(&dweller->logbook, &blueprint_of(body.genotype)->model, centre, body.values);
        body.fitness = gene_pool_fitness_of(terrarium->gene_pool, body.values);
    } else if (body.alive) {
        logbook_count_model(&blueprint_of(body.genotype)->model, body.values);
    }
    return body;
}

GenePoolEntry sticks_gene_pool_entry(const World *world, size_t index) {
    const PoolEntry *entry = gene_pool_at(((const Terrarium *)world)->gene_pool, index);
    GenePoolEntry shown = {.genotype = entry->genotype,
                           .instances = entry->instances,
                           .generation = entry->generation,
                           .fitness = entry->fitness};
    leave_unknown(shown.values);
    if (entry->instances > 0) {
        memcpy(shown.values, entry->criteria, sizeof entry->criteria);
    }
    logbook_count_model(&blueprint_of(entry->genotype)->model, shown.values);
    return shown;
}
