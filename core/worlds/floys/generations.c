#include "core/worlds/floys/generations.h"

#include "core/worlds/floys/arrivals.h"

// The living locals, each with its stretch of a line on which a parent is drawn.
typedef struct Parent {
    size_t index;
    double end;
} Parent;

typedef LIST(Parent) Parents;

static Parents list_parents(const Territory *territory) {
    Parents parents = {0};
    const bool by_energy = territory->rules.mode == MODE_HUNT && territory->rules.selection;
    double end = 0;
    for (size_t i = 0; i < territory->floys.count; i++) {
        if (territory->floys.items[i].side == SIDE_LOCAL) {
            end += by_energy ? territory->floys.items[i].energy : 0;
            LIST_PUSH(&parents, (Parent){i, end});
        }
    }
    return parents;
}

// Where the line has no length, all have the same chance.
static size_t draw_parent(const Parents *parents, Random *random) {
    const double length = parents->items[parents->count - 1].end;
    if (length == 0) {
        return random_below(random, (uint32_t)parents->count);
    }
    const double point = random_unit(random) * length;
    size_t low = 0;
    size_t high = parents->count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (parents->items[middle].end > point) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// In war a floy mates with itself only as the lone survivor.
static size_t draw_mate(const Territory *territory, const Parents *parents, size_t first,
                        Random *random) {
    if (territory->rules.mode == MODE_HUNT || parents->count == 1) {
        return draw_parent(parents, random);
    }
    return (first + 1 + random_below(random, (uint32_t)parents->count - 1)) % parents->count;
}

static Genotype *child_genotype(World *world, const FloyGenes *genes, Genotype *mother,
                                Genotype *father) {
    if (mother == father && floy_genes_hash(genes) == mother->phenotype->hash) {
        return genotype_retain(mother);
    }
    return world_new_genotype(world, floy_genes_write(genes, mother->genome->name),
                              world_next_id(world), mother, father != mother ? father : NULL);
}

static void bear_child(Territory *territory, const Parents *parents) {
    World *world = &territory->world;
    Random random = world_random(world, world_next_id(world), DRAW_FLOY_BIRTH);
    const size_t first = draw_parent(parents, &random);
    const size_t second = draw_mate(territory, parents, first, &random);
    const Floy mother = territory->floys.items[parents->items[first].index];
    const Floy father = territory->floys.items[parents->items[second].index];

    FloyGenes genes = floy_genes_cross(mother.genes, father.genes, &random);
    const bool is_mutant = floy_genes_mutate(&genes, territory->rules.mutation, &random);
    Genotype *genotype = child_genotype(world, &genes, mother.genotype, father.genotype);
    Floy *child = floys_place(territory, genotype, PLACE_ANYWHERE);
    genotype_release(genotype);
    child->parent = mother.id;
    child->other_parent = father.id;
    child->generation =
        1 + (mother.generation > father.generation ? mother.generation : father.generation);
    world_note_birth(world, child->id, mother.id, is_mutant);
}

static void breed(Territory *territory) {
    Parents parents = list_parents(territory);
    const size_t elders = territory->floys.count;
    const size_t children = parents.count + (size_t)territory->fallen[SIDE_LOCAL];
    for (size_t i = 0; parents.count > 0 && i < children; i++) {
        bear_child(territory, &parents);
    }
    LIST_FREE(&parents);
    for (size_t i = 0; i < elders; i++) {
        territory->floys.items[i].is_gone = true;
        world_note_death(&territory->world, territory->floys.items[i].id, DEATH_BY_TURNOVER, 0);
    }
    territory_sweep(territory);
    floys_muster(territory, SIDE_STRANGER);
}

static void close_generation(Territory *territory) {
    territory->last_ticks = territory->world.tick - territory->generation_start;
    memset(territory->last_survivors, 0, sizeof territory->last_survivors);
    for (size_t i = 0; i < territory->floys.count; i++) {
        const Floy *floy = &territory->floys.items[i];
        territory->last_survivors[floy_genes_class(floy->genes)] += floy->side == SIDE_LOCAL;
    }
}

void floys_breed_if_due(Territory *territory) {
    const bool has_locals = territory_has(territory, SIDE_LOCAL);
    const bool has_strangers = territory_has(territory, SIDE_STRANGER);
    const bool is_won = !has_strangers && territory->fallen[SIDE_STRANGER] > 0;
    const int64_t age = territory->world.tick - territory->generation_start;
    if (has_locals && !is_won && age < territory->rules.generation_ticks) {
        // Locals that were added to an empty field have no strangers yet.
        if (age == 1 && !has_strangers) {
            floys_muster(territory, SIDE_STRANGER);
        }
        return;
    }
    if (has_locals || territory->fallen[SIDE_LOCAL] > 0) {
        close_generation(territory);
    }
    // The last generation stays, so that a run ends with floys that have been put to the test.
    if (has_locals && territory->generation + 1 != territory->rules.generations) {
        breed(territory);
    }
    territory->generation += has_locals;
    // Without locals the clock waits, for any that are added later.
    territory->generation_start = territory->world.tick;
    memset(territory->fallen, 0, sizeof territory->fallen);
}

bool floys_has_ended(const World *world) {
    const Territory *territory = (const Territory *)world;
    const int64_t limit = territory->rules.generations;
    return !territory_has(territory, SIDE_LOCAL) || (limit > 0 && territory->generation >= limit);
}
