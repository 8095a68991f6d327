#include "core/worlds/critters/step.h"

#include "core/worlds/critters/meadow.h"
#include "core/worlds/critters/wiring.h"

static void grow_food(Meadow *meadow) {
    Random random = world_random(&meadow->world, 0, DRAW_GROWTH);
    const uint32_t area = (uint32_t)meadow_area(meadow);
    uint8_t *food = meadow->food;
    for (int64_t left = meadow->rules.growth; left > 0; left--) {
        food[random_below(&random, area)] = 1;
    }
    if (meadow->rules.garden) {
        meadow_fill_garden(meadow, true);
    }
}

// The parent's genotype, or a mutant of it; with a reference for the caller.
static Genotype *inherit(Meadow *meadow, Genotype *parent) {
    World *world = &meadow->world;
    Random random = world_random(world, world_next_id(world), DRAW_CRITTER_MUTATION);
    if (!random_chance(&random, meadow->rules.mutation)) {
        return genotype_retain(parent);
    }
    const uint32_t gene = random_below(&random, AXIS_COUNT * (uint32_t)meadow->rules.genes);
    Genome *genome = genome_copy(parent->genome);
    critter_flip_gene(genome, (Axis)(gene % AXIS_COUNT), gene / AXIS_COUNT);
    return world_new_genotype(world, genome, world_next_id(world), parent, NULL);
}

static uint32_t one_more(uint32_t count) {
    return count + (count < UINT32_MAX);
}

// There must be room in the list, so that the parent stays where it is.
static void give_birth(Meadow *meadow, Critter *parent) {
    Genotype *genotype = inherit(meadow, parent->genotype);
    Critter *child =
        meadow_bear(meadow, genotype, parent->cell, parent->id, genotype != parent->genotype);
    genotype_release(genotype);
    child->generation = one_more(parent->generation);
    parent->children = one_more(parent->children);
    parent->energy -= (int32_t)meadow->rules.birth_cost;
}

static uint16_t wrapped(int32_t place, int32_t size) {
    const int32_t above_zero = place < 0 ? size - 1 : place;
    return (uint16_t)(above_zero == size ? 0 : above_zero);
}

// The rules are copied, as the compiler must assume that a store to the food changes anything.
static void live(Meadow *meadow, size_t count) {
    const CrittersRules rules = meadow->rules;
    const uint64_t seed = meadow->world.seed;
    const int64_t tick = meadow->world.tick;
    const uint32_t phase = meadow->phase;
    uint8_t *food = meadow->food;
    Critter *critters = meadow->critters.items;
    for (Critter *critter = critters; critter < critters + count; critter++) {
        const Cell cell = critter->cell;
        uint8_t *meal = &food[cell.y * rules.width + cell.x];
        if (*meal != 0) {
            *meal = 0;
            const int64_t fed = critter->energy + rules.food_energy;
            critter->energy = (int32_t)(fed < rules.max_energy ? fed : rules.max_energy);
        }
        if (critter->energy >= rules.birth_energy &&
            meadow->critters.count < (size_t)rules.max_critters) {
            give_birth(meadow, critter);
        }
        // A stream's key is already well mixed, and two bits of it are all that is needed.
        const uint64_t coins = random_stream(seed, tick, critter->id, DRAW_STEP).counter;
        const int32_t dx = (int32_t)(coins & 1) * steps_at(critter->steps, AXIS_X, phase);
        const int32_t dy = (int32_t)((coins >> 1) & 1) * steps_at(critter->steps, AXIS_Y, phase);
        critter->cell = (Cell){wrapped(cell.x + dx, (int32_t)rules.width),
                               wrapped(cell.y + dy, (int32_t)rules.height)};
        critter->energy--;
    }
}

static void bury_the_starved(Meadow *meadow) {
    Critter *critters = meadow->critters.items;
    const size_t count = meadow->critters.count;
    // First, so that an observer finds the list whole.
    for (size_t i = 0; i < count; i++) {
        if (critters[i].energy <= 0) {
            world_note_death(&meadow->world, critters[i].id, DEATH_BY_HUNGER, 0);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (critters[i].energy > 0) {
            critters[kept++] = critters[i];
        } else {
            genotype_release(critters[i].genotype);
        }
    }
    meadow->critters.count = kept;
}

int64_t critters_step(World *world) {
    Meadow *meadow = (Meadow *)world;
    const CrittersRules *rules = &meadow->rules;
    const size_t count = meadow->critters.count;
    const int64_t births = world->counters.births;
    meadow->phase = (meadow->phase + 1) % (uint32_t)rules->genes;
    grow_food(meadow);
    for (size_t i = 0; world_is_watched(world) && i < count; i++) {
        const Critter *critter = &meadow->critters.items[i];
        critters_report_decision(world, critter->id, critter->genotype, meadow->phase);
    }
    const size_t most = (size_t)rules->max_critters;
    LIST_RESERVE(&meadow->critters, 2 * count < most ? 2 * count : most);
    live(meadow, count);
    bury_the_starved(meadow);
    return 50 + 4 * rules->growth + rules->garden_size * (4 + rules->garden_size / 16) +
           10 * (int64_t)count + 100 * (world->counters.births - births);
}
