#include "core/worlds/sticks/sticks.h"

#include "core/base/maths.h"
#include "core/worlds/sticks/births.h"
#include "core/worlds/sticks/body_changes.h"
#include "core/worlds/sticks/breeding.h"
#include "core/worlds/sticks/draw.h"
#include "core/worlds/sticks/facts.h"
#include "core/worlds/sticks/keyframe.h"
#include "core/worlds/sticks/puppet.h"
#include "core/worlds/sticks/rating.h"
#include "core/worlds/sticks/series.h"
#include "core/worlds/sticks/step.h"
#include "core/worlds/sticks/walker.h"
#include "core/worlds/sticks/wiring.h"

enum { ACTION_INITIALISE, ACTION_RESET_PERFORMANCE };

// For bodies like the built-in walker, each with a genotype of its own. The gene pool fills only as
// lives end, so it is not counted at its capacity.
static double estimate_memory(const Value *parameters) {
    enum { CREATURE_BYTES = 16000, FOOD_BYTES = 1000 };
    SticksRules rules = {0};
    fields_unpack(&STICKS.parameters, parameters, &rules);
    return CREATURE_BYTES * maths_max((double)rules.founders, (double)rules.creatures) +
           FOOD_BYTES * (double)rules.food;
}

static World *create(void) {
    return &terrarium_new()->world;
}

static void destroy(World *world) {
    terrarium_free((Terrarium *)world);
}

static void configure(World *world, const Value *parameters) {
    Terrarium *terrarium = (Terrarium *)world;
    fields_unpack(&STICKS.parameters, parameters, &terrarium->rules);
    terrarium_apply_rules(terrarium);
}

static bool start(World *world, Diagnostics *diagnostics) {
    (void)diagnostics;
    breeding_found((Terrarium *)world);
    return true;
}

static bool has_ended(const World *world) {
    const Terrarium *terrarium = (const Terrarium *)world;
    return rating_has_stagnated(terrarium) ||
           (terrarium->creature_count == 0 && terrarium->candidates.count == 0 &&
            gene_pool_count(terrarium->gene_pool) == 0);
}

// Without a genotype it is food.
static bool add_creature(World *world, Genotype *genotype, Placement placement,
                         Diagnostics *diagnostics) {
    Terrarium *terrarium = (Terrarium *)world;
    if (terrarium->dwellers.count >= MOST_STICKS_BODIES) {
        diagnose_error(diagnostics, "a sticks world holds at most %d bodies", MOST_STICKS_BODIES);
        return false;
    }
    const Range places = terrarium->rules.boundary == BOUNDARY_NONE
                             ? (Range){-1e5, 1e5, 0}
                             : (Range){0, terrarium->rules.size, 0};
    if (!placement_require(placement.x, places, "x", diagnostics) ||
        !placement_require(placement.y, places, "y", diagnostics) ||
        !placement_require(placement.heading, (Range){-1e9, 1e9, 0}, "heading", diagnostics) ||
        !placement_require(placement.energy, (Range){0, 1e12, 0}, "energy", diagnostics)) {
        return false;
    }
    birth_give(terrarium, (Birth){.genotype = genotype}, placement);
    return true;
}

static bool add_food(World *world, size_t kind, Placement placement, Diagnostics *diagnostics) {
    (void)kind;
    if (placement.radius > 0) {
        diagnose_error(diagnostics, "food has no radius to choose; give it an energy");
        return false;
    }
    return add_creature(world, NULL, placement, diagnostics);
}

static void replace(World *world, size_t index, Genotype *genotype) {
    birth_again((Terrarium *)world, index, genotype);
}

static void remove_body(World *world, size_t index) {
    terrarium_remove((Terrarium *)world, index);
}

static void initialise(Terrarium *terrarium) {
    for (size_t i = terrarium->dwellers.count; i-- > 0;) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        if (!dweller_is_food(dweller)) {
            world_note_death(&terrarium->world, dweller->id, DEATH_REMOVED, 0);
        }
        terrarium_remove(terrarium, i);
    }
    rating_start_over(terrarium);
    if (terrarium->rules.founders > 0) {
        gene_pool_clear(terrarium->gene_pool);
    }
    breeding_found(terrarium);
}

static bool act(World *world, size_t action, Placement placement, Diagnostics *diagnostics) {
    (void)placement;
    (void)diagnostics;
    Terrarium *terrarium = (Terrarium *)world;
    if (action == ACTION_INITIALISE) {
        initialise(terrarium);
    } else {
        gene_pool_reset_performance(terrarium->gene_pool);
        rating_start_over(terrarium);
    }
    return true;
}

static size_t body_count(const World *world) {
    return ((const Terrarium *)world)->dwellers.count;
}

static size_t alive_count(const World *world) {
    return ((const Terrarium *)world)->creature_count;
}

static size_t gene_pool_size(const World *world) {
    return gene_pool_count(((const Terrarium *)world)->gene_pool);
}

static bool add_to_gene_pool(World *world, GenePoolEntry entry, Diagnostics *diagnostics) {
    double criteria[CRITERION_COUNT] = {0};
    bool is_measured = false;
    for (size_t i = 0; i < MEASURE_PARTS; i++) {
        is_measured = is_measured || !isnan(entry.values[i]);
        criteria[i] = placed_or(entry.values[i], 0);
    }
    logbook_count_model(&blueprint_of(entry.genotype)->model, criteria);
    if (!gene_pool_add(((Terrarium *)world)->gene_pool, entry.genotype, entry.generation,
                       is_measured ? entry.instances : 0, criteria)) {
        diagnose_error(diagnostics, "a gene pool holds at most %d instances", MOST_POOL_INSTANCES);
        return false;
    }
    return true;
}

static const char *const DEATH_CAUSES[] = {[DEATH_REMOVED] = "removed",
                                           [STICKS_STARVED] = "starved",
                                           [STICKS_BLEW_UP] = "blew up",
                                           [STICKS_NEVER_SETTLED] = "never settled",
                                           NULL};
static const char *const BODY_KINDS[] = {"food", NULL};
static const Action ACTIONS[] = {
    [ACTION_INITIALISE] = {"initialise-experiment",
                           "empties the world and, if there are founders, starts a new gene pool",
                           false},
    [ACTION_RESET_PERFORMANCE] = {"reset-performance-data",
                                  "leaves every genotype in the pool unrated, to be measured anew",
                                  false},
    {0},
};
static const char *const SOLO_SETTINGS[] = {
    "founders=0",       "creatures=0", "placement=centre", "boundary=none", "starvation=false",
    "settling-limit=0", NULL};

const WorldType STICKS = {
    .name = "sticks",
    .summary = "bodies of sticks, muscles and neurons evolve to walk and swim in three dimensions",
    .credit = "after Framsticks, by Maciej Komosinski and Szymon Ulatowski",
    .rules = 1,
    .usual_ticks = 100000,
    .parameters = {STICKS_PARAMETERS, STICKS_PARAMETER_COUNT, STICKS_PARAMETER_ALIASES},
    .series = FIELD_TABLE(STICKS_SERIES),
    .headline = "best-fitness",
    .body_values = FIELD_TABLE(STICKS_BODY_VALUES),
    .genome = {.kinds = STICKS_KINDS,
               .kind_count = STICKS_KIND_COUNT,
               .check = sticks_check,
               .review = sticks_review,
               .place_node = sticks_place_node,
               .express = sticks_express,
               .free_phenotype = sticks_free_phenotype,
               .sample = sticks_walker,
               .networks = sticks_networks,
               .set_weight = sticks_set_weight,
               .add_link = sticks_add_link,
               .remove_link = sticks_remove_link,
               .set_property = sticks_set_property,
               .gene_applies = sticks_gene_applies,
               .facts = sticks_facts,
               .compare_bodies = sticks_compare_bodies,
               .portrait = sticks_portrait,
               .puppet = &STICKS_PUPPET},
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .actions = ACTIONS,
    .solo_settings = SOLO_SETTINGS,
    .assay = {.settings = "founders=0 creatures=0 boundary=none starvation=false settling-limit=0",
              .measure = "final-fitness",
              .count = 1,
              .ticks = 3000},
    .complete_parameters = sticks_complete_parameters,
    .check_parameters = sticks_check_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = start,
    .step = sticks_step,
    .has_ended = has_ended,
    .save = sticks_save,
    .load = sticks_load,
    .add_creature = add_creature,
    .add_body = add_food,
    .replace = replace,
    .remove = remove_body,
    .act = act,
    .body_count = body_count,
    .alive_count = alive_count,
    .body = sticks_body,
    .measure = sticks_measure,
    .gene_pool_size = gene_pool_size,
    .gene_pool_entry = sticks_gene_pool_entry,
    .add_to_gene_pool = add_to_gene_pool,
    .bounds = sticks_bounds,
    .draw = sticks_draw,
    .draw_senses = sticks_draw_senses,
};
