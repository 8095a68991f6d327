#include "core/worlds/critters/critters.h"

#include "core/worlds/critters/draw.h"
#include "core/worlds/critters/founders.h"
#include "core/worlds/critters/keyframe.h"
#include "core/worlds/critters/series.h"
#include "core/worlds/critters/step.h"
#include "core/worlds/critters/wiring.h"

static World *create(void) {
    return &NEW(Meadow)->world;
}

static void destroy(World *world) {
    Meadow *meadow = (Meadow *)world;
    herd_free(&meadow->herd);
    free(meadow->food);
    free(meadow);
}

static void configure(World *world, const Value *parameters) {
    Meadow *meadow = (Meadow *)world;
    const bool had_garden = meadow->rules.garden;
    fields_unpack(&CRITTERS.parameters, parameters, &meadow->rules);
    if (meadow->food == NULL) {
        meadow->food = NEW_ARRAY(uint8_t, meadow_area(meadow));
    }
    if (had_garden && !meadow->rules.garden) {
        meadow_fill_garden(meadow, false);
    }
}

// Founders with equal genes share a genotype. Later, each unit of energy in a tick's new food
// keeps up about one critter.
static double estimate_memory(const Value *parameters) {
    enum { CRITTER_BYTES = 64, GENOTYPE_BYTES = 520 };
    CrittersRules rules;
    fields_unpack(&CRITTERS.parameters, parameters, &rules);
    const double area = (double)(rules.width * rules.height);
    const double founders = (double)rules.founders;
    const double regrown =
        (double)(rules.growth + rules.garden * rules.garden_size * rules.garden_size);
    const double fed = maths_min(regrown * (double)rules.food_energy, (double)rules.max_critters);
    const double lines =
        maths_max(maths_min(founders, ldexp(1, 2 * (int)rules.genes)), fed * rules.mutation);
    return area + CRITTER_BYTES * maths_max(founders, fed) + GENOTYPE_BYTES * lines;
}

static bool start(World *world, Diagnostics *diagnostics) {
    (void)diagnostics;
    meadow_start_over((Meadow *)world);
    return true;
}

static size_t critter_count(const World *world) {
    return ((const Meadow *)world)->herd.count;
}

static bool has_ended(const World *world) {
    return critter_count(world) == 0;
}

// Gene strings that do not fit the clock are never taken.
static void replace(World *world, size_t index, Genotype *genotype) {
    herd_set_genotype(&((Meadow *)world)->herd, index, genotype);
}

static void remove_critter(World *world, size_t index) {
    herd_remove(&((Meadow *)world)->herd, index);
}

enum { BLIGHT, SPAWN, RESET };

static const Action ACTIONS[] = {
    [BLIGHT] = {"blight", "removes all food outside the garden", false},
    [SPAWN] = {"spawn", "adds a critter with random genes, unless the world is full", true},
    [RESET] = {"reset", "starts over, with food everywhere and new founders", false},
    {NULL, NULL, false},
};

static bool act(World *world, size_t action, Placement placement, Diagnostics *diagnostics) {
    Meadow *meadow = (Meadow *)world;
    if (action == SPAWN) {
        return meadow_spawn(meadow, placement, diagnostics);
    }
    if (action == BLIGHT) {
        meadow_blight(meadow);
    } else {
        meadow_start_over(meadow);
    }
    return true;
}

static const Field BODY_VALUES[] = {
    {"speed", FIELD_REAL, NULL, 0, 1, .help = "how straight its genes lead, from 0 to 1"},
};

static Genotype *living_genotype(const World *world, size_t index) {
    return herd_critter(&((const Meadow *)world)->herd, index).genotype;
}

static Body body(const World *world, size_t index) {
    static const char *const BREEDS[BREED_COUNT] = {"twirlie", "normal", "cruiser"};
    const Critter critter = herd_critter(&((const Meadow *)world)->herd, index);
    const Gait *gait = gait_of(critter.genotype);
    return (Body){
        .id = critter.id,
        .kind = BREEDS[gait->breed],
        .alive = true,
        .x = critter.cell.x,
        .y = critter.cell.y,
        .heading = maths_atan2(gait->drift.y, gait->drift.x),
        .energy = critter.energy,
        .parent = critter.parent,
        .genotype = critter.genotype,
        .born = critter.born,
        .generation = critter.generation,
        .children = critter.children,
        .fitness = (double)NAN,
        .values = {gait->speed},
    };
}

static const char *const DEATH_CAUSES[] = {
    [DEATH_REMOVED] = "removed", [DEATH_BY_HUNGER] = "hunger", NULL};
static const char *const BODY_KINDS[] = {NULL};

// No offspring eat its food, and the unequal sides keep a straight run off its own track.
static const char *const SOLO_SETTINGS[] = {
    "founders=0", "max-critters=1", "baby-energy=60", "width=61", "height=40", "growth=20", NULL};

const WorldType CRITTERS = {
    .name = "critters",
    .summary = "grazers inherit a round of steps, and evolve to circle or to run straight",
    .credit = "after Evolve, by David Wallace Croft",
    .rules = 1,
    .usual_ticks = 20000,
    .parameters = FIELD_TABLE(CRITTERS_PARAMETERS),
    .series = FIELD_TABLE(CRITTERS_SERIES),
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = CRITTER_KINDS,
               .kind_count = COUNT_OF(CRITTER_KINDS),
               .check = critters_check,
               .express = critters_express,
               .free_phenotype = critters_free_phenotype,
               .sample = critters_sample,
               .networks = critters_networks,
               .set_weight = critters_set_weight,
               .add_link = critters_add_link,
               .portrait = critters_portrait},
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay = {.settings = "founders=0 width=60 height=60 growth=4 mutation=0",
              .measure = "population",
              .count = 10,
              .ticks = 1000},
    .actions = ACTIONS,
    .complete_parameters = critters_complete_parameters,
    .check_parameters = critters_check_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = start,
    .step = critters_step,
    .has_ended = has_ended,
    .save = critters_save,
    .load = critters_load,
    .admit = critters_admit,
    .add_creature = critters_add,
    .replace = replace,
    .remove = remove_critter,
    .act = act,
    .body_count = critter_count,
    .alive_count = critter_count,
    .body = body,
    .living_genotype = living_genotype,
    .measure = critters_measure,
    .bounds = critters_bounds,
    .draw = critters_draw,
    .draw_senses = critters_draw_senses,
};
