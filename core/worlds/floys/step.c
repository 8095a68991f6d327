#include "core/worlds/floys/step.h"

#include "core/worlds/floys/flight.h"
#include "core/worlds/floys/flight_tuned.h"
#include "core/worlds/floys/generations.h"
#include "core/worlds/floys/neighbours.h"

static void fly_plainly(Territory *territory) {
    LIST_RESERVE(&territory->plans, territory->floys.count);
    for (uint32_t i = 0; i < territory->floys.count; i++) {
        territory->plans.items[i] = floy_plan(territory, i);
    }
    for (size_t i = 0; i < territory->floys.count; i++) {
        Floy *floy = &territory->floys.items[i];
        const FloyPlan *plan = &territory->plans.items[i];
        floy->flight = plan->flight;
        floy_pay_for_flight(territory, floy, plan->speed);
        territory->victims.items[i] = plan->victim;
    }
}

static void fade_flashes(Territory *territory) {
    size_t kept = 0;
    for (size_t i = 0; i < territory->flashes.count; i++) {
        if (territory->world.tick - territory->flashes.items[i].tick < FLASH_TICKS) {
            territory->flashes.items[kept++] = territory->flashes.items[i];
        }
    }
    territory->flashes.count = kept;
}

static void bite(Territory *territory, uint32_t biter_index, uint32_t victim_index) {
    World *world = &territory->world;
    Floy *biter = &territory->floys.items[biter_index];
    Floy *victim = &territory->floys.items[victim_index];
    const double amount = maths_min(victim->energy, 1);
    victim->energy -= amount;
    if (territory->rules.mode == MODE_HUNT) {
        biter->energy += amount;
    } else {
        // Or else it could neither flee from nor turn on an attacker that it does not track.
        floy_offer_neighbour(territory, victim_index, victim->flight.neighbours, biter_index);
    }
    biter->bites++;
    territory->bites++;
    const Vector from = biter->flight.place;
    const Vector to = victim->flight.place;
    LIST_PUSH(&territory->flashes,
              (Flash){{(from.x + to.x) / 2, (from.y + to.y) / 2}, world->tick});
    world_note_bite(world, biter->id, victim->id, amount);
    if (victim->energy == 0) {
        victim->is_gone = true;
        territory->fallen[victim->side]++;
        world_note_death(world, victim->id, DEATH_BY_BITES, biter->id);
    }
}

// A floy that falls in this tick still bites, so that the order favours neither band.
static void bite_all(Territory *territory) {
    const int64_t deaths = territory->world.counters.deaths;
    for (uint32_t i = 0; i < territory->floys.count; i++) {
        const uint32_t victim = territory->victims.items[i];
        if (victim != NO_FLOY && !territory->floys.items[victim].is_gone) {
            bite(territory, i, victim);
        }
    }
    if (territory->world.counters.deaths > deaths) {
        territory_sweep(territory);
    }
}

int64_t floys_step(World *world) {
    Territory *territory = (Territory *)world;
    const size_t count = territory->floys.count;
    LIST_RESERVE(&territory->victims, count);
    if (world->tuning == TUNING_PLAIN || world_is_watched(world)) {
        fly_plainly(territory);
    } else {
        floys_fly_tuned(territory);
    }
    fade_flashes(territory);
    bite_all(territory);
    const int64_t births = world->counters.births;
    floys_breed_if_due(territory);
    return 100 + floy_flight_work(&territory->rules) * (int64_t)count +
           1000 * (world->counters.births - births);
}
