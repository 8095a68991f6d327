#include "core/worlds/registry.h"

#include "core/worlds/blocks/blocks.h"
#include "core/worlds/boids/boids.h"
#include "core/worlds/cambrium/cambrium.h"
#include "core/worlds/critters/critters.h"
#include "core/worlds/floys/floys.h"
#include "core/worlds/sticks/sticks.h"
#include "core/worlds/traffic/traffic.h"

static const WorldType *const WORLDS[] = {
    &CAMBRIUM, &BLOCKS, &CRITTERS, &BOIDS, &FLOYS, &TRAFFIC, &STICKS,
};

size_t world_type_count(void) {
    return COUNT_OF(WORLDS);
}

const WorldType *world_type_at(size_t index) {
    return WORLDS[index];
}

static size_t find_index(const char *name) {
    size_t index = 0;
    while (index < COUNT_OF(WORLDS) && !string_equal_loosely(WORLDS[index]->name, name)) {
        index++;
    }
    return index;
}

const WorldType *world_type_find(const char *name) {
    const size_t index = find_index(name);
    return index < COUNT_OF(WORLDS) ? WORLDS[index] : NULL;
}

const WorldType *world_type_require(const char *name, Diagnostics *diagnostics) {
    const size_t index = find_index(name);
    if (index < COUNT_OF(WORLDS)) {
        return WORLDS[index];
    }
    NearestName nearest = {.wanted = name};
    Text all = {0};
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        nearest_name_offer(&nearest, WORLDS[i]->name);
        text_printf(&all, "%s%s", i > 0 ? ", " : "", WORLDS[i]->name);
    }
    Diagnostic *error = diagnose_error(diagnostics, "no world is named \"%s\"", name);
    diagnostic_suggest(diagnostic_hint(error, "choose from: %s", text_string(&all)), &nearest);
    text_free(&all);
    return NULL;
}
