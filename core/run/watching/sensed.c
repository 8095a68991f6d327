#include "core/run/watching/sensed.h"

#include "core/worlds/sense_marks.h"

static void add_body(SensedBodies *sensed, size_t first, const World *world, Id id,
                     const KeyEntry *how) {
    size_t place = first;
    while (place < sensed->count && sensed->items[place].id < id) {
        place++;
    }
    const size_t index = world_find_body(world, id);
    if (index == NOT_FOUND || (place < sensed->count && sensed->items[place].id == id)) {
        return;
    }
    const Body body = world->type->body(world, index);
    SensedBody added = {.id = id, .kind = body.alive ? NULL : body.kind};
    memcpy(added.how, how->label, sizeof added.how);
    LIST_INSERT(sensed, place, added);
}

SensedBodies sensed_bodies(const World *world, Id creature) {
    SensedBodies sensed = {0};
    const size_t index = world_find_body(world, creature);
    if (index == NOT_FOUND || world->type->draw_senses == NULL) {
        return sensed;
    }
    Scene scene = {0};
    world->type->draw_senses(world, index, &SENSE_LISTING, &scene);
    for (size_t entry = 0; entry < scene.key.count; entry++) {
        const KeyEntry *how = &scene.key.items[entry];
        const size_t first = sensed.count;
        for (size_t i = 0; i < scene.shapes.count; i++) {
            const Shape *shape = &scene.shapes.items[i];
            if (shape->id != 0 && shape->id != creature &&
                memcmp(&shape->fill, &how->color, sizeof how->color) == 0) {
                add_body(&sensed, first, world, shape->id, how);
            }
        }
    }
    scene_free(&scene);
    return sensed;
}
