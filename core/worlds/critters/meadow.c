#include "core/worlds/critters/meadow.h"

enum { PARENTS_AHEAD = 8 };

void meadow_found(Meadow *meadow, uint32_t line, Steps steps, Cell cell) {
    Herd *herd = &meadow->herd;
    const Id id = world_take_id(&meadow->world);
    herd_reserve(herd, herd->count + 1);
    herd_append(herd, id, cell, (int32_t)meadow->rules.baby_energy, steps,
                (Biography){.born = meadow->world.tick, .line = line});
    world_note_birth(&meadow->world, id, 0, false);
}

// Flips one of the steps.
static uint32_t mutant_line(Meadow *meadow, uint32_t line, Steps *steps, Id child, Random random) {
    Herd *herd = &meadow->herd;
    Genotype *parent = herd->lines.items[line].genotype;
    const uint32_t gene = random_below(&random, AXIS_COUNT * (uint32_t)meadow->rules.genes);
    steps->bits[gene % AXIS_COUNT] ^= 1U << gene / AXIS_COUNT;
    Genome *genome = herd->spares.count > 0 ? herd->spares.items[--herd->spares.count]
                                            : genome_copy(parent->genome);
    critter_rewrite(genome, parent->genome->name, *steps, (uint32_t)meadow->rules.genes);
    return herd_new_line(herd, world_new_genotype(&meadow->world, genome, child, parent, NULL));
}

static uint32_t one_more(uint32_t count) {
    return count + (count < UINT32_MAX);
}

void meadow_breed(Meadow *meadow, const uint32_t *parents, size_t count) {
    World *world = &meadow->world;
    Herd *herd = &meadow->herd;
    const uint64_t seed = world->seed;
    const int64_t tick = world->tick;
    for (size_t i = 0; i < count; i++) {
        if (i + PARENTS_AHEAD < count) {
            __builtin_prefetch(herd_biography(herd, parents[i + PARENTS_AHEAD]));
        }
        const size_t parent = parents[i];
        const Id id = world_take_id(world);
        Biography *past = herd_biography(herd, parent);
        past->children = one_more(past->children);
        herd->energies[parent] -= (int32_t)meadow->rules.birth_cost;
        Biography child = {.parent = herd_id(herd, parent),
                           .born = tick,
                           .generation = one_more(past->generation),
                           .line = past->line};
        Steps steps = herd_steps(herd, parent);
        Random random = random_stream(seed, tick, id, DRAW_CRITTER_MUTATION);
        const bool is_mutant = random_chance(&random, meadow->rules.mutation);
        if (is_mutant) {
            child.line = mutant_line(meadow, child.line, &steps, id, random);
        }
        herd_append(herd, id, herd->cells[parent], (int32_t)meadow->rules.baby_energy, steps,
                    child);
        world_note_birth(world, id, child.parent, is_mutant);
    }
}

Cell meadow_garden_corner(const Meadow *meadow) {
    const CrittersRules *rules = &meadow->rules;
    return (Cell){(uint16_t)((rules->width - rules->garden_size) / 2),
                  (uint16_t)((rules->height - rules->garden_size) / 2)};
}

void meadow_fill_garden(Meadow *meadow, bool has_food) {
    const size_t side = (size_t)meadow->rules.garden_size;
    uint8_t *corner = meadow->food + meadow_index(meadow, meadow_garden_corner(meadow));
    for (size_t row = 0; row < side; row++) {
        memset(corner + row * (size_t)meadow->rules.width, has_food, side);
    }
}

void meadow_blight(Meadow *meadow) {
    const size_t side = (size_t)meadow->rules.garden_size;
    const size_t corner = meadow_index(meadow, meadow_garden_corner(meadow));
    size_t done = 0;
    for (size_t row = 0; row < side; row++) {
        const size_t spared = corner + row * (size_t)meadow->rules.width;
        memset(meadow->food + done, 0, spared - done);
        done = spared + side;
    }
    memset(meadow->food + done, 0, meadow_area(meadow) - done);
}
