// The names of measures.
#include "core/run/trials/assay.h"

#include <stdio.h>

typedef LIST(Measure) Measures;

static void add(Measures *measures, const char *prefix, const char *name, Measure measure) {
    snprintf(measure.name, sizeof measure.name, "%s%s%s", measure.is_final ? "final-" : "", prefix,
             name);
    LIST_PUSH(measures, measure);
}

static void add_fields(Measures *measures, const char *prefix, const FieldTable *table,
                       MeasureKind kind, bool is_final) {
    for (size_t i = 0; i < table->count; i++) {
        add(measures, prefix, table->fields[i].name,
            (Measure){.kind = kind, .index = i, .is_final = is_final});
    }
}

// Of two with one name, the first counts.
static Measures list_measures(const WorldType *world) {
    static const char *const OWN[] = {"population", "survivors", "offspring",
                                      "lifetime",   "energy",    "fitness"};
    Measures measures = {0};
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        add(&measures, "", OWN[i], (Measure){.kind = (MeasureKind)i});
    }
    add(&measures, "", "fitness", (Measure){.kind = MEASURE_FITNESS, .is_final = true});
    for (int is_final = 0; is_final < 2; is_final++) {
        add_fields(&measures, "", &world->body_values, MEASURE_BODY_VALUE, is_final);
        add_fields(&measures, "", &world->series, MEASURE_SERIES, is_final);
        add_fields(&measures, "world-", &world->series, MEASURE_SERIES, is_final);
    }
    return measures;
}

bool measure_find(const WorldType *world, const char *name, Measure *measure,
                  Diagnostics *diagnostics) {
    Measures measures = list_measures(world);
    NearestName nearest = {.wanted = name};
    bool found = false;
    for (size_t i = 0; !found && i < measures.count; i++) {
        *measure = measures.items[i];
        found = string_equal_loosely(name, measure->name);
        nearest_name_offer(&nearest, measures.items[i].name);
    }
    if (!found) {
        Diagnostic *error = diagnose_error(diagnostics, "the world \"%s\" has no measure \"%s\"",
                                           world->name, name);
        diagnostic_hint(error,
                        "use population, survivors, offspring, lifetime, energy, fitness, or a "
                        "series or column that \"biotope worlds %s\" lists",
                        world->name);
        diagnostic_suggest(error, &nearest);
    }
    LIST_FREE(&measures);
    return found;
}
