#include "core/worlds/sticks/births.h"

#include "core/base/maths.h"
#include "core/worlds/sticks/energy.h"

enum { PLACING_TRIES = 50 };

static double draw_heading(Rotation rotation, Random *random) {
    if (rotation == ROTATION_ANY) {
        return random_between(random, -PI, PI);
    }
    const uint32_t choices = UINT32_C(1) << (uint32_t)rotation;
    return 2 * PI * random_below(random, choices) / choices;
}

static double birth_height(const SticksRules *rules) {
    const double surface = maths_max(rules->water_level, 0);
    return rules->birth_height >= 0 ? surface + rules->birth_height
                                    : surface * (1 + rules->birth_height);
}

static bool extents_overlap(Extent a, Extent b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y &&
           a.low.z < b.high.z && b.low.z < a.high.z;
}

static bool is_free(const Extent *taken, size_t count, Extent extent, Vector3 offset) {
    const Extent moved = {vector3_add(extent.low, offset), vector3_add(extent.high, offset)};
    for (size_t i = 0; i < count; i++) {
        if (extents_overlap(moved, taken[i])) {
            return false;
        }
    }
    return true;
}

// For the middle of something that reaches this far either way.
static double draw_coordinate(double size, double reach, Random *random) {
    const double margin = maths_min(reach, size / 2);
    return random_between(random, margin, size - margin);
}

// For a figure that stands over the origin. Where no try finds room, the last one stands.
static Vector3 find_place(const Terrarium *terrarium, Extent extent, bool prefers_centre,
                          Placement placement, Random *random) {
    const size_t count = terrarium->figures.count;
    const double size = terrarium->rules.size;
    Extent *taken = NEW_ARRAY(Extent, count);
    for (size_t i = 0; i < count; i++) {
        taken[i] = figure_extent(terrarium->figures.items[i]);
    }
    Vector3 place = {0};
    for (size_t attempt = 0; attempt < PLACING_TRIES; attempt++) {
        const bool is_central = prefers_centre && attempt == 0;
        place.x = placed_or(placement.x,
                            is_central ? size / 2 : draw_coordinate(size, extent.high.x, random));
        place.y = placed_or(placement.y,
                            is_central ? size / 2 : draw_coordinate(size, extent.high.y, random));
        if (is_free(taken, count, extent, place)) {
            break;
        }
    }
    free(taken);
    return place;
}

static Figure *place_figure(const Terrarium *terrarium, Id id, const Genotype *genotype,
                            Placement placement) {
    const SticksRules *rules = &terrarium->rules;
    Random random = world_random(&terrarium->world, id, STICKS_DRAW_PLACE);
    const double heading =
        placed_or(placement.heading, draw_heading((Rotation)rules->rotation, &random));
    Figure *figure = figure_new(terrarium_skeleton(terrarium, genotype),
                                (Vector3){.z = birth_height(rules)}, heading);
    const bool prefers_centre = genotype != NULL && rules->birthplace == BIRTHPLACE_CENTRE;
    figure_shift(figure,
                 find_place(terrarium, figure_extent(figure), prefers_centre, placement, &random));
    return figure;
}

static void begin_life(const Terrarium *terrarium, Dweller *creature) {
    const Blueprint *blueprint = blueprint_of(creature->genotype);
    Random random = world_random(&terrarium->world, creature->id, STICKS_DRAW_BRAIN);
    brain_start(blueprint->brain, creature->brain_state, terrarium->rules.birth_noise, &random);
    creature->energy = energy_at_birth(&terrarium->rules, &blueprint->model);
    creature->starting_energy = creature->energy;
    creature->logbook = logbook_new(figure_centre(creature->figure));
    creature->is_void = false;
}

void birth_give(Terrarium *terrarium, Birth birth, Placement placement) {
    const Id id = world_take_id(&terrarium->world);
    Dweller *dweller = terrarium_append(terrarium, birth.genotype,
                                        place_figure(terrarium, id, birth.genotype, placement));
    dweller->id = id;
    dweller->born = terrarium->world.tick;
    dweller->parent = birth.parent;
    dweller->other_parent = birth.other_parent;
    dweller->generation = birth.generation;
    dweller->energy = terrarium->rules.food_energy;
    if (birth.genotype != NULL) {
        begin_life(terrarium, dweller);
        world_note_birth(&terrarium->world, id, birth.parent, birth.is_mutant);
    }
    dweller->energy = placed_or(placement.energy, dweller->energy);
    dweller->starting_energy = dweller->energy;
}

static bool have_one_shape(const Model *a, const Model *b) {
    bool is_same = a->parts.count == b->parts.count && a->joints.count == b->joints.count;
    for (size_t i = 0; is_same && i < a->parts.count; i++) {
        is_same = vector3_length(vector3_subtract(a->parts.items[i].position,
                                                  b->parts.items[i].position)) == 0;
    }
    for (size_t i = 0; is_same && i < a->joints.count; i++) {
        is_same = a->joints.items[i].first == b->joints.items[i].first &&
                  a->joints.items[i].second == b->joints.items[i].second;
    }
    return is_same;
}

static bool have_one_set_of_neurons(const Model *a, const Model *b) {
    bool is_same = a->neurons.count == b->neurons.count;
    for (size_t i = 0; is_same && i < a->neurons.count; i++) {
        is_same = a->neurons.items[i].class_id == b->neurons.items[i].class_id;
    }
    return is_same;
}

// Returns whether `figure`, of the blueprint `now`, could take the creature's motion.
static bool carry_motion(const Dweller *creature, const Blueprint *now, Figure *figure) {
    const Blueprint *old = blueprint_of(creature->genotype);
    const size_t size = figure_state_size(old->skeleton);
    if (size != figure_state_size(now->skeleton) || !have_one_shape(&old->model, &now->model)) {
        return false;
    }
    double *state = NEW_ARRAY(double, size);
    figure_save(creature->figure, state);
    const bool is_carried = figure_load(figure, state);
    free(state);
    return is_carried;
}

void birth_again(Terrarium *terrarium, size_t index, Genotype *genotype) {
    Dweller *creature = &terrarium->dwellers.items[index];
    // A later genotype id would give the same genes another place in the pool's order.
    if (creature->genotype->phenotype->hash == genotype->phenotype->hash) {
        return;
    }
    const Blueprint *old = blueprint_of(creature->genotype);
    const Blueprint *now = blueprint_of(genotype);
    Vector3 foot = figure_centre(creature->figure);
    foot.z = maths_max(figure_extent(creature->figure).low.z, 0);
    Figure *figure = figure_new(now->skeleton, foot, figure_heading(creature->figure));
    const bool keeps_motion = carry_motion(creature, now, figure);
    const bool is_settled = keeps_motion && creature->logbook.settled;
    const size_t brain_size = brain_state_size(now->brain);
    double *brain_state = keeps_motion && brain_size == brain_state_size(old->brain) &&
                                  have_one_set_of_neurons(&old->model, &now->model)
                              ? memory_copied(creature->brain_state, brain_size, sizeof(double))
                              : NULL;
    terrarium_refit(terrarium, index, genotype, figure);
    begin_life(terrarium, creature);
    creature->logbook.settled = is_settled;
    if (brain_state != NULL) {
        free(creature->brain_state);
        creature->brain_state = brain_state;
    }
}
