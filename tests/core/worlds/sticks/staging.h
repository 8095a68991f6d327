// A sticks world that holds only what a test puts there, and measures from birth.
#pragma once

#include "core/worlds/sticks/sticks.h"
#include "core/worlds/sticks/terrarium.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

static inline Trial stage(const char *settings) {
    Trial trial = trial_new("sticks", 1, "founders=0 creatures=0 food=0 measuring-starts=at-birth");
    trial_set(&trial, settings);
    return trial;
}

static inline Genome *f1_genome(const char *text) {
    return sticks_genome_new(&STICKS, "", ENCODING_F1, text);
}

static inline Placement placed_at(double x, double y, double energy) {
    return (Placement){.x = x, .y = y, .heading = 0, .energy = energy};
}

static inline Trial stage_one(const char *settings, const char *genes) {
    Trial trial = stage(settings);
    trial_add(&trial, f1_genome(genes), placed_at(10, 10, (double)NAN));
    return trial;
}

// An entry that is rated by its velocity alone.
static inline void stage_entry(Trial *trial, const char *genes, int64_t instances, double velocity,
                               int64_t generation) {
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = f1_genome(genes);
    add.joins_pool = true;
    add.pool_entry = (GenePoolEntry){
        .instances = instances, .generation = generation, .values[MEASURE_VELOCITY] = velocity};
    experiment_add(trial->experiment, add);
}

static inline GenePoolEntry pool_entry(const Trial *trial, size_t index) {
    REQUIRE(index < world_gene_pool_size(trial->run->world));
    return STICKS.gene_pool_entry(trial->run->world, index);
}
