#include "core/base/field_text.h"
#include "inspector/start/state.h"

static bool run_samples(CommandCall *call) {
    inspector_ask_to_depart(inspector_of(call), (Departure){.kind = DEPART_TO_START});
    return true;
}

static const char *name_of(const SampleCreature *sample) {
    return sample->file->creatures.items[0].genome->name;
}

static bool run_sample(CommandCall *call) {
    const SampleCreatures *samples = start_samples(inspector_of(call)->start);
    NearestName nearest = {.wanted = call->arguments[0]};
    for (size_t i = 0; i < samples->count; i++) {
        if (string_equal_loosely(name_of(&samples->items[i]), nearest.wanted)) {
            inspector_open_file(inspector_of(call), samples->items[i].file->path, NOT_FOUND);
            return true;
        }
        nearest_name_offer(&nearest, name_of(&samples->items[i]));
    }
    diagnostic_suggest(
        diagnose_error(call->diagnostics, "no sample is named \"%s\"", nearest.wanted), &nearest);
    return false;
}

// That of the open creature, or else the one listed. NULL after an error.
static const CreatureFile *require_population(CommandCall *call) {
    const Inspector *inspector = inspector_of(call);
    const CreatureFile *file = inspector->document != NULL ? inspector->document->subject.file
                                                           : inspector->start->population.file;
    if (file == NULL || file->format != FORMAT_POPULATION) {
        diagnose_error(call->diagnostics, "no population is open");
        return NULL;
    }
    return file;
}

static bool run_list(CommandCall *call) {
    const CreatureFile *file = require_population(call);
    if (file != NULL) {
        char *path = string_copy(file->path);
        inspector_open_file(inspector_of(call), path, NOT_FOUND);
        free(path);
    }
    return file != NULL;
}

static bool run_pick(CommandCall *call) {
    const CreatureFile *file = require_population(call);
    const Field field = {.name = "index", .type = FIELD_INTEGER, .high = 0x1p53};
    double index = 0;
    if (file == NULL ||
        !field_parse_number(&field, call->arguments[0], &index, call->diagnostics)) {
        return false;
    }
    const size_t row = creature_file_pick(file, (size_t)index, call->diagnostics);
    if (row == NOT_FOUND) {
        return false;
    }
    char *path = string_copy(file->path);
    ui_table_select(&inspector_of(call)->start->population.table, row);
    inspector_open_file(inspector_of(call), path, (size_t)index);
    free(path);
    return true;
}

static const char *const ORDERS[] = {"up", "down", NULL};

static bool run_sort(CommandCall *call) {
    Population *population = &inspector_of(call)->start->population;
    if (population->file == NULL || inspector_of(call)->document != NULL) {
        diagnose_error(call->diagnostics, "no population is listed");
        return false;
    }
    const Field order = {.name = "order", .type = FIELD_CHOICE, .choices = ORDERS};
    double descending = 0;
    if (call->count > 1 &&
        !field_parse_number(&order, call->arguments[1], &descending, call->diagnostics)) {
        return false;
    }
    NearestName nearest = {.wanted = call->arguments[0]};
    for (size_t i = 0; i < population->headings.count; i++) {
        const UiColumn *heading = &population->headings.items[i];
        if (heading->unsorted) {
            continue;
        }
        if (string_equal_loosely(heading->title, nearest.wanted)) {
            ui_table_sort(&population->table, i, descending != 0);
            return true;
        }
        nearest_name_offer(&nearest, heading->title);
    }
    diagnostic_suggest(
        diagnose_error(call->diagnostics, "no column to sort by is named \"%s\"", nearest.wanted),
        &nearest);
    return false;
}

static const WindowCommand COMMANDS[] = {
    {"samples", NULL, "show the sample creatures", 0, 0, run_samples},
    {"sample", "NAME", "open a sample creature", 1, 1, run_sample},
    {"list", NULL, "go back to the population's list", 0, 0, run_list},
    {"sort", "COLUMN [up|down]", "sort the population's list", 1, 2, run_sort},
    {"pick", "INDEX", "open a creature of the population", 1, 1, run_pick},
};

CommandTable start_commands(void) {
    return (CommandTable){COMMANDS, COUNT_OF(COMMANDS)};
}

void start_offer_words(const Inspector *inspector, char *const *before, size_t count,
                       Words *candidates) {
    if (count == 1 && string_equal(before[0], "sample")) {
        const SampleCreatures *samples = start_samples(inspector->start);
        for (size_t i = 0; i < samples->count; i++) {
            LIST_PUSH(candidates, string_copy(name_of(&samples->items[i])));
        }
    } else if (count > 0 && string_equal(before[0], "sort")) {
        const Population *population = &inspector->start->population;
        for (size_t i = 0; count == 1 && i < population->headings.count; i++) {
            if (!population->headings.items[i].unsorted) {
                LIST_PUSH(candidates, string_copy(population->headings.items[i].title));
            }
        }
        for (size_t i = 0; count == 2 && ORDERS[i] != NULL; i++) {
            LIST_PUSH(candidates, string_copy(ORDERS[i]));
        }
    }
}
