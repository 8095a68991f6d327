#include "core/worlds/critters/step.h"

#include "core/worlds/critters/step_avx2.h"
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
    const Herd herd = meadow->herd;
    for (uint32_t i = 0; i < count; i++) {
        const Cell cell = herd.cells[i];
        uint8_t *meal = &food[cell.y * rules.width + cell.x];
        if (*meal != 0) {
            *meal = 0;
            const int64_t fed = herd.energies[i] + rules.food_energy;
            herd.energies[i] = (int32_t)(fed < rules.max_energy ? fed : rules.max_energy);
        }
        if (herd.energies[i] >= rules.birth_energy &&
            meadow->herd.count < (size_t)rules.max_critters) {
            const uint32_t parent = i;
            meadow_breed(meadow, &parent, 1);
        }
        // A stream's key is already well mixed, and two bits of it are all that is needed.
        const uint64_t coins = random_stream(seed, tick, herd_id(&herd, i), DRAW_STEP).counter;
        const Steps steps = herd_steps(&herd, i);
        const int32_t dx = (int32_t)(coins & 1) * steps_at(steps, AXIS_X, phase);
        const int32_t dy = (int32_t)((coins >> 1) & 1) * steps_at(steps, AXIS_Y, phase);
        herd.cells[i] = (Cell){wrapped(cell.x + dx, (int32_t)rules.width),
                               wrapped(cell.y + dy, (int32_t)rules.height)};
        herd.energies[i]--;
    }
}

static void bury_the_starved(Meadow *meadow) {
    const Herd herd = meadow->herd;
    size_t starved = 0;
    // First, so that an observer finds the herd whole.
    for (size_t i = 0; i < herd.count; i++) {
        if (herd.energies[i] <= 0) {
            world_note_death(&meadow->world, herd_id(&herd, i), DEATH_BY_HUNGER, 0);
            herd.scratch[starved++] = herd.biography_of[i];
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < herd.count; i++) {
        const bool lives = herd.energies[i] > 0;
        herd_move_up(&herd, kept, i);
        kept += lives;
    }
    herd_close(&meadow->herd, starved);
}

static void take_turns(Meadow *meadow) {
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(meadow->world.tuning) && meadow->world.observer == NULL) {
        take_turns_avx2(meadow);
        return;
    }
#endif
    live(meadow, meadow->herd.count);
    bury_the_starved(meadow);
}

int64_t critters_step(World *world) {
    Meadow *meadow = (Meadow *)world;
    const CrittersRules *rules = &meadow->rules;
    const size_t count = meadow->herd.count;
    const int64_t births = world->counters.births;
    meadow->phase = (meadow->phase + 1) % (uint32_t)rules->genes;
    grow_food(meadow);
    for (size_t i = 0; world_is_watched(world) && i < count; i++) {
        const Critter critter = herd_critter(&meadow->herd, i);
        critters_report_decision(world, critter.id, critter.genotype, meadow->phase);
    }
    const size_t most = (size_t)rules->max_critters;
    herd_reserve(&meadow->herd, 2 * count < most ? 2 * count : most);
    take_turns(meadow);
    return 50 + 2 * rules->growth + rules->garden_size * (4 + rules->garden_size / 16) +
           2 * (int64_t)count + 40 * (world->counters.births - births);
}
