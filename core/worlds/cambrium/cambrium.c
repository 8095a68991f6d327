#include "core/worlds/cambrium/cambrium.h"

#include "core/worlds/cambrium/draw.h"
#include "core/worlds/cambrium/keyframe.h"
#include "core/worlds/cambrium/pond.h"
#include "core/worlds/cambrium/step.h"
#include "core/worlds/cambrium/surgery.h"
#include "core/worlds/cambrium/wiring.h"

typedef enum Series {
    SERIES_PLANTS,
    SERIES_ANIMALS,
    SERIES_BIOMASS,
    SERIES_MEAN_PARTS,
    SERIES_MEAN_LINKS,
    SERIES_MEAN_SPLIT_ENERGY,
} Series;

static const Field SERIES[] = {
    [SERIES_PLANTS] = {"plants", FIELD_INTEGER, .help = "plants, with added vegetables"},
    [SERIES_ANIMALS] = {"animals", FIELD_INTEGER, .help = "living animals"},
    [SERIES_BIOMASS] = {"biomass", FIELD_REAL, .help = "the energy of all plants and animals"},
    [SERIES_MEAN_PARTS] = {"mean-parts", FIELD_REAL, .help = "an animal's parts, on average"},
    [SERIES_MEAN_LINKS] = {"mean-links", FIELD_REAL,
                           .help = "the terms in an animal's formulas, on average"},
    [SERIES_MEAN_SPLIT_ENERGY] = {"mean-split-energy", FIELD_REAL,
                                  .help = "the energy at which an animal splits, on average"},
};

static const Field BODY_VALUES[] = {
    {"radius", FIELD_REAL, .help = "the square root of its energy"},
    {"vx", FIELD_REAL, "per tick", .help = "its velocity to the right"},
    {"vy", FIELD_REAL, "per tick", .help = "its velocity down the screen"},
    {"spin", FIELD_ANGLE, "per tick", .help = "how fast it turns to its right"},
};

static World *create(void) {
    return &NEW(Pond)->world;
}

static void destroy(World *world) {
    pond_free((Pond *)world);
}

static void configure(World *world, const Value *parameters) {
    fields_unpack(&CAMBRIUM.parameters, parameters, &((Pond *)world)->rules);
}

// Roughly, that two places in the starting box are this near.
static double chance_within(const Rules *rules, double distance) {
    const double side = sqrt(PI) * distance;
    return side / maths_max(rules->start_width, side) * side / maths_max(rules->start_height, side);
}

// Bodies that start in too small a box overlap by the square of their number, and all those pairs
// are listed.
static double estimate_memory(const Value *parameters) {
    enum { BYTES_OF_A_BODY = 400, BYTES_OF_A_PAIR = 60, PLANT_DIAMETER = 20, ADAM_DIAMETER = 80 };
    Rules rules;
    fields_unpack(&CAMBRIUM.parameters, parameters, &rules);
    const double plants = (double)rules.plants;
    const double adams = (double)rules.founders;
    const double pairs =
        plants * plants / 2 * chance_within(&rules, PLANT_DIAMETER) +
        plants * adams * chance_within(&rules, (PLANT_DIAMETER + ADAM_DIAMETER) / 2.0) +
        adams * adams / 2 * chance_within(&rules, ADAM_DIAMETER);
    return BYTES_OF_A_BODY * (plants + adams) + BYTES_OF_A_PAIR * pairs;
}

static bool check_placement(Placement placement, Diagnostics *diagnostics) {
    const Range places = {-1e9, 1e9, 0};
    return placement_require(placement.x, places, "x", diagnostics) &&
           placement_require(placement.y, places, "y", diagnostics) &&
           placement_require(placement.heading, places, "heading", diagnostics) &&
           placement_require(placement.energy, (Range){0.01, 1e9, 0}, "energy", diagnostics);
}

// Without a genotype it is a plain plant.
static bool add_creature(World *world, Genotype *genotype, Placement placement,
                         Diagnostics *diagnostics) {
    if (!check_placement(placement, diagnostics)) {
        return false;
    }
    Pond *pond = (Pond *)world;
    const Id id = world_take_id(world);
    const size_t body = pond_append(pond, id, genotype);
    Random random = world_random(world, id, DRAW_PLACE);
    pond->x[body] = placed_or(placement.x, (random_unit(&random) - 0.5) * pond->rules.start_width);
    pond->y[body] = placed_or(placement.y, (random_unit(&random) - 0.5) * pond->rules.start_height);
    pond->heading[body] = placed_or(placement.heading, 0);
    pond->energy[body] =
        placed_or(placement.energy,
                  genotype != NULL ? anatomy_of(genotype)->radius * anatomy_of(genotype)->radius
                                   : PLANT_ENERGY);
    if (pond_is_animal(pond, body)) {
        world_note_birth(world, id, 0, false);
    }
    return true;
}

static bool add_plant(World *world, size_t kind, Placement placement, Diagnostics *diagnostics) {
    (void)kind;
    if (placement.radius > 0 && !isnan(placement.energy)) {
        diagnose_error(diagnostics,
                       "give a plant a radius or an energy, which is its square, but not both");
        return false;
    }
    if (placement.radius > 0) {
        placement.energy = placement.radius * placement.radius;
    }
    return add_creature(world, NULL, placement, diagnostics);
}

static bool start(World *world, Diagnostics *diagnostics) {
    const Rules *rules = &((Pond *)world)->rules;
    for (int64_t i = 0; i < rules->plants; i++) {
        add_creature(world, NULL, PLACE_ANYWHERE, diagnostics);
    }
    if (rules->founders > 0) {
        Genotype *adam =
            world_new_genotype(world, cambrium_adam(), world_next_id(world), NULL, NULL);
        for (int64_t i = 0; i < rules->founders; i++) {
            add_creature(world, adam, PLACE_ANYWHERE, diagnostics);
        }
        genotype_release(adam);
    }
    return true;
}

static void replace(World *world, size_t index, Genotype *genotype) {
    Pond *pond = (Pond *)world;
    pond_set_genotype(pond, index, genotype);
    if (!pond_is_animal(pond, index)) {
        world_note_death(world, pond->lives[index].id, DEATH_REMOVED, 0);
    }
}

static void remove_body(World *world, size_t index) {
    Pond *pond = (Pond *)world;
    pond->lives[index].is_gone = true;
    pond_sweep(pond);
}

static size_t body_count(const World *world) {
    return ((const Pond *)world)->count;
}

static size_t alive_count(const World *world) {
    return ((const Pond *)world)->animals.count;
}

static Body body(const World *world, size_t index) {
    const Pond *pond = (const Pond *)world;
    const Life *life = &pond->lives[index];
    return (Body){
        .id = life->id,
        .kind = pond_is_animal(pond, index) ? "animal" : "plant",
        .alive = pond_is_animal(pond, index),
        .x = pond->x[index],
        .y = pond->y[index],
        .heading = maths_wrap_angle(pond->heading[index]),
        .energy = pond->energy[index],
        .parent = life->parent,
        .genotype = life->genotype,
        .born = life->born,
        .generation = life->generation,
        .children = life->children,
        .fitness = (double)NAN,
        .values = {sqrt(pond->energy[index]), pond->vx[index], pond->vy[index], pond->spin[index]},
    };
}

static void measure(const World *world, double *series) {
    const Pond *pond = (const Pond *)world;
    memset(series, 0, COUNT_OF(SERIES) * sizeof *series);
    series[SERIES_PLANTS] = (double)(pond->count - pond->animals.count);
    series[SERIES_ANIMALS] = (double)pond->animals.count;
    for (size_t i = 0; i < pond->count; i++) {
        series[SERIES_BIOMASS] += pond->energy[i];
    }
    for (size_t i = 0; i < pond->animals.count; i++) {
        const Anatomy *anatomy = anatomy_of(pond->lives[pond->animals.items[i]].genotype);
        series[SERIES_MEAN_PARTS] += (double)anatomy->organs.count;
        series[SERIES_MEAN_LINKS] += (double)anatomy->wires.count;
        series[SERIES_MEAN_SPLIT_ENERGY] += anatomy->split_energy;
    }
    for (size_t i = SERIES_MEAN_PARTS; i <= SERIES_MEAN_SPLIT_ENERGY; i++) {
        series[i] = series_mean(series[i], pond->animals.count);
    }
}

static const char *const DEATH_CAUSES[] = {
    [DEATH_REMOVED] = "removed", [DEATH_STARVED] = "starved", [DEATH_EATEN] = "eaten", NULL};
static const char *const BODY_KINDS[] = {"plant", NULL};

// Plants near at hand, and no rival for them.
static const char *const SOLO_SETTINGS[] = {"founders=0",       "plants=120",     "start-width=400",
                                            "start-height=300", "max-bodies=400", NULL};

const WorldType CAMBRIUM = {
    .name = "cambrium",
    .summary = "animals built of eyes, mouths, tails and brain cells eat plants and each other",
    .credit = "after Cambrium, by Douwe Osinga (2003)",
    .rules = 1,
    .usual_ticks = 20000,
    .parameters = {CAMBRIUM_PARAMETERS, CAMBRIUM_PARAMETER_COUNT, CAMBRIUM_PARAMETER_ALIASES},
    .series = FIELD_TABLE(SERIES),
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = CAMBRIUM_KINDS,
               .kind_count = CAMBRIUM_KIND_COUNT,
               .check = cambrium_check,
               .review = cambrium_review,
               .express = anatomy_express,
               .free_phenotype = anatomy_free,
               .sample = cambrium_adam,
               .networks = wiring_networks,
               .set_weight = wiring_set_weight,
               .add_link = wiring_add_link,
               .remove_link = wiring_remove_link,
               .follow_gene = surgery_follow_gene,
               .add_part = surgery_add_part,
               .remove_part = surgery_remove_part,
               .move_part = surgery_move_part,
               .portrait = cambrium_portrait},
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay =
        {.settings =
             "founders=0 plants=40 max-bodies=120 mutation=0 wiring-mutation=0 part-mutation=0",
         .measure = "energy",
         .count = 3,
         .ticks = 1500},
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = start,
    .step = cambrium_step,
    .save = cambrium_save,
    .load = cambrium_load,
    .add_creature = add_creature,
    .add_body = add_plant,
    .replace = replace,
    .remove = remove_body,
    .body_count = body_count,
    .alive_count = alive_count,
    .body = body,
    .measure = measure,
    .bounds = cambrium_bounds,
    .draw = cambrium_draw,
    .draw_senses = cambrium_draw_senses,
};
