#include "core/run/trials/fate.h"

typedef struct Birth {
    Id child, parent;
} Birth;

typedef struct Midwife {
    Observer observer;
    LIST(Birth) births;
} Midwife;

static void note_birth(Observer *observer, const Event *event) {
    if (event->kind == EVENT_BIRTH) {
        LIST_PUSH(&((Midwife *)observer)->births, (Birth){event->creature, event->other});
    }
}

static Body body_with_id(const World *world, Id id) {
    const size_t index = world_find_body(world, id);
    return index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
}

static size_t place_in_line(const Fate *fate, Id id) {
    size_t low = 0;
    for (size_t high = fate->descendants.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (fate->descendants.items[middle] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_descendant(const Fate *fate, Id id) {
    const size_t place = place_in_line(fate, id);
    return place < fate->descendants.count && fate->descendants.items[place] == id;
}

Fate fate_begin(const World *world, Id creature) {
    const Body body = body_with_id(world, creature);
    if (!body.alive) {
        return (Fate){.fitness = (double)NAN};
    }
    return (Fate){.creature = creature,
                  .alive = true,
                  .age = world->tick - body.born,
                  .fitness = body.fitness};
}

static void follow_birth(Fate *fate, const World *world, Birth birth) {
    // The event names one parent, and only the body knows of a second.
    const Id other = body_with_id(world, birth.child).other_parent;
    const bool is_child = birth.parent == fate->creature || other == fate->creature;
    if (is_child || is_descendant(fate, birth.parent) || is_descendant(fate, other)) {
        fate->children += is_child ? 1 : 0;
        LIST_INSERT(&fate->descendants, place_in_line(fate, birth.child), birth.child);
    }
}

void fate_step(Fate *fate, Run *run) {
    if (fate->creature == 0) {
        run_step(run, NULL, NULL);
        return;
    }
    Midwife midwife = {.observer = {.on_event = note_birth}};
    run_step(run, &midwife.observer, NULL);
    for (size_t i = 0; i < midwife.births.count; i++) {
        follow_birth(fate, run->world, midwife.births.items[i]);
    }
    LIST_FREE(&midwife.births);
    if (fate->alive) {
        const Body body = body_with_id(run->world, fate->creature);
        fate->age++;
        fate->alive = body.alive;
        fate->fitness = body.alive ? body.fitness : fate->fitness;
    }
}

size_t fate_living_descendants(const Fate *fate, const World *world) {
    size_t living = 0;
    for (size_t i = 0; i < fate->descendants.count; i++) {
        living += body_with_id(world, fate->descendants.items[i]).alive ? 1 : 0;
    }
    return living;
}

void fate_free(Fate *fate) {
    LIST_FREE(&fate->descendants);
}
