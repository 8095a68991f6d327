#include "core/worlds/floys/arrivals.h"

// In a hunt, anywhere. In war, the locals gather in the left quarter and the enemy in the right.
static double draw_x(const FloysRules *rules, FloySide side, Random *random) {
    const double share = random_unit(random);
    if (rules->mode == MODE_HUNT) {
        return rules->width * share;
    }
    return rules->width * (side == SIDE_LOCAL ? share / 4 : 1 - share / 4);
}

Floy *floys_place(Territory *territory, Genotype *genotype, Placement placement) {
    const FloysRules *rules = &territory->rules;
    Floy *floy = territory_append(territory, genotype);
    floy->id = world_take_id(&territory->world);
    floy->born = territory->world.tick;
    floy->energy = placed_or(placement.energy, rules->bands[floy->side].energy);

    Random random = world_random(&territory->world, floy->id, DRAW_FLOY_PLACE);
    floy->flight.place.x = placed_or(placement.x, draw_x(rules, floy->side, &random));
    floy->flight.place.y = placed_or(placement.y, random_between(&random, 0, rules->height));
    const Vector direction = maths_direction(
        maths_wrap_angle(placed_or(placement.heading, random_between(&random, -PI, PI))));
    const double speed = floy->genes->of[FLOY_TOP_SPEED] / 2;
    floy->flight.velocity = (Vector){direction.x * speed, direction.y * speed};
    return floy;
}

static void arrive(Territory *territory, Genotype *genotype, Placement placement) {
    world_note_birth(&territory->world, floys_place(territory, genotype, placement)->id, 0, false);
}

static bool check_placement(const FloysRules *rules, Placement placement,
                            Diagnostics *diagnostics) {
    return placement_require(placement.x, (Range){0, rules->width, 0}, "x", diagnostics) &&
           placement_require(placement.y, (Range){0, rules->height, 0}, "y", diagnostics) &&
           placement_require(placement.energy, (Range){0, FLOY_MOST_ENERGY, 0}, "energy",
                             diagnostics);
}

bool floys_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics) {
    Territory *territory = (Territory *)world;
    if (!check_placement(&territory->rules, placement, diagnostics)) {
        return false;
    }
    arrive(territory, genotype, placement);
    return true;
}

static void arrive_fresh(Territory *territory, FloySide side, int64_t count, Placement placement) {
    static const char *const NAMES[][SIDE_COUNT] = {{"Floy", "Intruder"}, {"Floy", "Enemy"}};
    World *world = &territory->world;
    const FloysRules *rules = &territory->rules;
    const bool is_random = side == SIDE_LOCAL && rules->founder_genes != 0;
    Genotype *by_aggression[2][2] = {{NULL}};
    for (int64_t i = 0; i < count; i++) {
        Random random = world_random(world, world_next_id(world), DRAW_FLOY_GENES);
        FloyGenes genes = floy_genes_default(side);
        const double share = rules->mode == MODE_WAR ? rules->bands[side].aggression : 1;
        const bool first = random_chance(&random, share);
        const bool second = random_chance(&random, share);
        Genotype **genotype = &by_aggression[first][second];
        if (*genotype == NULL || is_random) {
            genes.of[FLOY_AGGRESSION_1] = first;
            genes.of[FLOY_AGGRESSION_2] = second;
            floy_genes_mutate(&genes, is_random, &random);
            genotype_release(*genotype);
            *genotype =
                world_new_genotype(world, floy_genes_write(&genes, NAMES[rules->mode][side]),
                                   world_next_id(world), NULL, NULL);
        }
        arrive(territory, *genotype, placement);
    }
    for (size_t i = 0; i < 4; i++) {
        genotype_release(by_aggression[i / 2][i % 2]);
    }
}

void floys_muster(Territory *territory, FloySide side) {
    arrive_fresh(territory, side, territory->rules.bands[side].size, PLACE_ANYWHERE);
}

bool floys_start(World *world, Diagnostics *diagnostics) {
    (void)diagnostics;
    Territory *territory = (Territory *)world;
    floys_muster(territory, SIDE_LOCAL);
    if (territory->floys.count > 0) {
        floys_muster(territory, SIDE_STRANGER);
    }
    return true;
}

bool floys_add_intruder(World *world, size_t action, Placement placement,
                        Diagnostics *diagnostics) {
    (void)action;
    Territory *territory = (Territory *)world;
    if (!check_placement(&territory->rules, placement, diagnostics)) {
        return false;
    }
    arrive_fresh(territory, SIDE_STRANGER, 1, placement);
    return true;
}
