#include "core/worlds/registry.h"

#include "core/worlds/cambrium/cambrium.h"

static const WorldType *const WORLDS[] = {
    &CAMBRIUM,
};

size_t world_type_count(void) {
    return COUNT_OF(WORLDS);
}

const WorldType *world_type_at(size_t index) {
    return WORLDS[index];
}

const WorldType *world_type_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        if (string_equal_loosely(WORLDS[i]->name, name)) {
            return WORLDS[i];
        }
    }
    return NULL;
}

const WorldType *world_type_require(const char *name, Diagnostics *diagnostics) {
    const WorldType *found = world_type_find(name);
    if (found != NULL) {
        return found;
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
