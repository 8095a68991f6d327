#include "core/worlds/boids/boids.h"

#include "core/worlds/boids/draw.h"
#include "core/worlds/boids/keyframe.h"
#include "core/worlds/boids/placing.h"
#include "core/worlds/boids/series.h"
#include "core/worlds/boids/sky.h"
#include "core/worlds/boids/step.h"
#include "core/worlds/fixed_wiring.h"

static World *create(void) {
    return &NEW(Sky)->world;
}

static void destroy(World *world) {
    sky_free((Sky *)world);
}

static void configure(World *world, const Value *parameters) {
    fields_unpack(&BOIDS.parameters, parameters, &((Sky *)world)->rules);
}

// A boid's body and place take 76 bytes, a step 64 more, and finding the flocks 64.
static double estimate_memory(const Value *parameters) {
    BoidsRules rules = {0};
    fields_unpack(&BOIDS.parameters, parameters, &rules);
    return 204 * (double)rules.founders;
}

static void replace(World *world, size_t index, Genotype *genotype) {
    SkyBody *boid = &((Sky *)world)->bodies.items[index];
    Genotype *old = boid->genotype;
    boid->genotype = genotype_retain(genotype);
    if (instincts_of(old)->steering != instincts_of(genotype)->steering) {
        boid->velocity = sky_scaled(sky_heading(boid), instincts_of(genotype)->top_speed);
    }
    genotype_release(old);
}

static void remove_body(World *world, size_t index) {
    sky_remove((Sky *)world, &(uint32_t){(uint32_t)index}, 1);
}

static size_t body_count(const World *world) {
    return ((const Sky *)world)->bodies.count;
}

static size_t alive_count(const World *world) {
    return ((const Sky *)world)->boids.count;
}

static const Field BODY_VALUES[] = {
    {"speed", FIELD_REAL, .help = "in a second; for a simple boid, in a tick"},
    {"radius", FIELD_REAL, .help = "of its body"},
    {"avoiding", FIELD_BOOL, .help = "whether an obstacle was in its way in the last tick"},
};

static Genotype *living_genotype(const World *world, size_t index) {
    return ((const Sky *)world)->bodies.items[index].genotype;
}

static Body body(const World *world, size_t index) {
    const Sky *sky = (const Sky *)world;
    const SkyBody *own = &sky->bodies.items[index];
    const bool is_boid = own->genotype != NULL;
    return (Body){
        .id = own->id,
        .kind = is_boid ? "boid" : "obstacle",
        .alive = is_boid,
        .x = sky->x.items[index],
        .y = sky->y.items[index],
        .heading = maths_atan2(own->velocity.y, own->velocity.x),
        .energy = (double)NAN,
        .genotype = own->genotype,
        .born = own->born,
        .fitness = (double)NAN,
        .values = {sky_length(own->velocity), is_boid ? sky->rules.body_radius : own->radius,
                   own->flight != FLIGHT_FREE},
    };
}

static const char *const DEATH_CAUSES[] = {[DEATH_REMOVED] = "removed", NULL};
static const char *const BODY_KINDS[] = {"obstacle", NULL};

// A small flock to join or to shun.
static const char *const SOLO_SETTINGS[] = {"founders=30", "width=80", "height=50", NULL};

const WorldType BOIDS = {
    .name = "boids",
    .summary = "each keeps its distance, matches its neighbours and heads for them; flocks form",
    .credit = "after Boids, by Craig Reynolds (1987)",
    .rules = 1,
    .usual_ticks = 3000,
    .parameters = FIELD_TABLE(BOIDS_PARAMETERS),
    .series = FIELD_TABLE(BOIDS_SERIES),
    .headline = "order",
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = BOIDS_KINDS,
               .kind_count = COUNT_OF(BOIDS_KINDS),
               .check = boids_check,
               .review = boids_review,
               .express = instincts_express,
               .free_phenotype = instincts_free,
               .sample = boids_sample,
               .networks = boids_networks,
               .set_weight = fixed_wiring_set_weight,
               .add_link = boids_add_link,
               .remove_link = fixed_wiring_remove_link,
               .follow_gene = boids_follow_gene,
               .gene_applies = boids_gene_applies,
               .portrait = boids_portrait},
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay = {.settings = "founders=0 width=80 height=50",
              .measure = "order",
              .contest_measure = "speed",
              .count = 30,
              .ticks = 400},
    .actions = BOIDS_ACTIONS,
    .complete_parameters = boids_complete_parameters,
    .check_parameters = boids_check_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = boids_start,
    .step = boids_step,
    .save = boids_save,
    .load = boids_load,
    .add_creature = boids_add,
    .add_body = boids_add_obstacle,
    .replace = replace,
    .remove = remove_body,
    .act = boids_act,
    .body_count = body_count,
    .alive_count = alive_count,
    .body = body,
    .living_genotype = living_genotype,
    .measure = boids_measure,
    .bounds = boids_bounds,
    .draw = boids_draw,
    .draw_senses = boids_draw_senses,
};
