#include "core/worlds/critters/meadow.h"

Critter *meadow_bear(Meadow *meadow, Genotype *genotype, Cell cell, Id parent, bool mutant) {
    LIST_PUSH(&meadow->critters, (Critter){.id = world_take_id(&meadow->world),
                                           .cell = cell,
                                           .energy = (int32_t)meadow->rules.baby_energy,
                                           .parent = parent,
                                           .born = meadow->world.tick});
    Critter *critter = &meadow->critters.items[meadow->critters.count - 1];
    critter_set_genotype(critter, genotype);
    world_note_birth(&meadow->world, critter->id, parent, mutant);
    return critter;
}

void critter_set_genotype(Critter *critter, Genotype *genotype) {
    genotype_retain(genotype);
    genotype_release(critter->genotype);
    critter->genotype = genotype;
    critter->steps = gait_of(genotype)->steps;
}

void meadow_clear(Meadow *meadow) {
    for (size_t i = 0; i < meadow->critters.count; i++) {
        genotype_release(meadow->critters.items[i].genotype);
    }
    LIST_FREE(&meadow->critters);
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
