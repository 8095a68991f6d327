#include "core/worlds/floys/floys.h"

#include "core/worlds/fixed_wiring.h"
#include "core/worlds/floys/arrivals.h"
#include "core/worlds/floys/draw.h"
#include "core/worlds/floys/flight.h"
#include "core/worlds/floys/generations.h"
#include "core/worlds/floys/keyframe.h"
#include "core/worlds/floys/networks.h"
#include "core/worlds/floys/series.h"
#include "core/worlds/floys/step.h"

// While a generation breeds, parents and children both exist, most with a genotype of their own.
static double estimate_memory(const Value *parameters) {
    enum { FLOY_BYTES = 250, GENOTYPE_BYTES = 500 };
    FloysRules rules = {0};
    fields_unpack(&FLOYS.parameters, parameters, &rules);
    return 2 * (FLOY_BYTES + GENOTYPE_BYTES) * (double)rules.bands[SIDE_LOCAL].size +
           FLOY_BYTES * (double)rules.bands[SIDE_STRANGER].size;
}

static World *create(void) {
    return &NEW(Territory)->world;
}

static void destroy(World *world) {
    territory_free((Territory *)world);
}

static void configure(World *world, const Value *parameters) {
    fields_unpack(&FLOYS.parameters, parameters, &((Territory *)world)->rules);
}

static void replace(World *world, size_t index, Genotype *genotype) {
    floy_set_genotype(&((Territory *)world)->floys.items[index], genotype);
}

static void remove_floy(World *world, size_t index) {
    ((Territory *)world)->floys.items[index].is_gone = true;
    territory_sweep((Territory *)world);
}

static size_t floy_count(const World *world) {
    return ((const Territory *)world)->floys.count;
}

static const Field BODY_VALUES[] = {
    {"speed", FIELD_REAL, .help = "the length of its velocity"},
    {"bites", FIELD_INTEGER, .help = "that it has landed"},
    {"attacks", FIELD_BOOL, .help = "it treats strangers as prey, and not as threats"},
    {"alarmed", FIELD_BOOL, .help = "one of its neighbours is of the other side"},
    {"aggression-genes", FIELD_INTEGER, .help = "2 in a fighter, 1 in a carrier, 0 in a pacifist"},
};

static Body body(const World *world, size_t index) {
    const Territory *territory = (const Territory *)world;
    const Floy *floy = &territory->floys.items[index];
    const Vector velocity = floy->flight.velocity;
    const bool is_hunter = territory->rules.mode == MODE_HUNT && floy->side == SIDE_LOCAL;
    return (Body){
        .id = floy->id,
        .kind = FLOY_GENES[FLOY_SIDE].choices[floy->side],
        .alive = true,
        .x = floy->flight.place.x,
        .y = floy->flight.place.y,
        .heading = maths_atan2(velocity.y, velocity.x),
        .energy = floy->energy,
        .parent = floy->parent,
        .other_parent = floy->other_parent,
        .genotype = floy->genotype,
        .born = floy->born,
        .generation = floy->generation,
        .fitness = is_hunter ? floy->energy : (double)NAN,
        .values = {sqrt(velocity.x * velocity.x + velocity.y * velocity.y), (double)floy->bites,
                   floy_attacks(territory, floy), floy_tracks_a_stranger(territory, floy),
                   floy_genes_class(floy->genes)},
    };
}

static const char *const DEATH_CAUSES[] = {[DEATH_REMOVED] = "removed",
                                           [DEATH_BY_BITES] = "bitten",
                                           [DEATH_BY_TURNOVER] = "turnover",
                                           NULL};
static const char *const BODY_KINDS[] = {NULL};
static const Action ACTIONS[] = {
    {"intruder", "adds a stranger: an intruder, or in war one more enemy", .is_placed = true},
    {NULL, NULL, false},
};

static const Preset PRESETS[] = {
    {"hunt", "mode=hunt", "a flock guards its territory, and hunts down intruders"},
    {"war", "mode=war", "a band that breeds fights an enemy band, battle after battle"},
    {0},
};

// A few to flock with, and an intruder that lasts, as its death would end the generation.
static const char *const SOLO_SETTINGS[] = {"founders=5", "stranger-energy=1000000",
                                            "generation-ticks=1000000", "flight-cost=0", NULL};

const WorldType FLOYS = {
    .name = "floys",
    .summary = "a territorial flock evolves to hunt intruders, or goes to war with another band",
    .credit = "after Floys and eFloys, by Ariel Dolan, and Shawn Carlson's additions",
    .rules = 1,
    .usual_ticks = 10000,
    .parameters = FIELD_TABLE(FLOYS_PARAMETERS),
    .series = FIELD_TABLE(FLOYS_SERIES),
    .headline = "mean-energy",
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = FLOY_KINDS,
               .kind_count = COUNT_OF(FLOY_KINDS),
               .review = floys_review,
               .express = floys_express,
               .free_phenotype = floys_free_phenotype,
               .sample = floys_sample,
               .networks = floys_networks,
               .set_weight = fixed_wiring_set_weight,
               .add_link = floys_add_link,
               .remove_link = fixed_wiring_remove_link,
               .portrait = floys_portrait},
    .presets = PRESETS,
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay =
        {.settings =
             "founders=0 stranger-energy=1000000 generation-ticks=1000000 flight-cost=0 mutation=0",
         .measure = "final-bites",
         .count = 5,
         .ticks = 2000},
    .actions = ACTIONS,
    .complete_parameters = floys_complete_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = floys_start,
    .step = floys_step,
    .has_ended = floys_has_ended,
    .save = floys_save,
    .load = floys_load,
    .add_creature = floys_add,
    .replace = replace,
    .remove = remove_floy,
    .act = floys_add_intruder,
    .body_count = floy_count,
    .alive_count = floy_count,
    .body = body,
    .measure = floys_measure,
    .bounds = floys_bounds,
    .draw = floys_draw,
    .draw_senses = floys_draw_senses,
};
