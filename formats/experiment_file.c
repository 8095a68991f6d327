#include "formats/experiment_file.h"

#include "core/base/field_text.h"
#include "core/worlds/registry.h"
#include "formats/experiment_reading.h"
#include "formats/framsticks/sim.h"

bool creature_file_take(const CreatureFile *file, size_t index, Creatures *out,
                        Diagnostics *diagnostics) {
    const bool takes_all = file != NULL && index == NOT_FOUND && file->creatures.count > 0;
    const size_t picked =
        file != NULL && !takes_all ? creature_file_pick(file, index, diagnostics) : NOT_FOUND;
    const bool is_found = takes_all || picked != NOT_FOUND;
    for (size_t i = 0; is_found && i < file->creatures.count; i++) {
        if (takes_all || i == picked) {
            const Creature *creature = &file->creatures.items[i];
            LIST_PUSH(out, takes_all ? creature_copy(creature)
                                     : creature_from_genome(genome_copy(creature->genome)));
        }
    }
    return is_found;
}

bool experiment_load_creatures(const char *path, size_t index, Creatures *out,
                               Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open_for(path, index, diagnostics);
    const bool is_found = creature_file_take(file, index, out, diagnostics);
    creature_file_free(file);
    return is_found;
}

static void refuse_creatures(const char *path, const char *world, Diagnostics *diagnostics) {
    diagnostic_hint(
        diagnose_file(diagnostics, path, "this is a creature file, and not an experiment"),
        "start a world from it: biotope run %s --set founders=0 --add %s", world, path);
}

static bool holds_creatures(const XmlDocument *document) {
    return xml_is(document, 0, "creature") || xml_is(document, 0, "population") ||
           xml_is(document, 0, "cambrium");
}

static Experiment *read_document(ParsedFile parsed, CreatureLoader *load,
                                 Diagnostics *diagnostics) {
    const XmlDocument *document = parsed.document;
    if (holds_creatures(document)) {
        refuse_creatures(document->path, "WORLD", diagnostics);
        return NULL;
    }
    XmlReader reader = xml_reader(document, diagnostics);
    reader.first -= parsed.told;
    reader.is_quiet = load == NULL;
    Experiment *experiment = experiment_xml_read(&reader, load);
    if (!xml_finish_reading(&reader)) {
        experiment_free(experiment);
        return NULL;
    }
    return experiment;
}

Experiment *experiment_from_parsed(ParsedFile parsed, CreatureLoader *load,
                                   Diagnostics *diagnostics) {
    if (parsed.container == NULL) {
        return parsed.document != NULL ? read_document(parsed, load, diagnostics) : NULL;
    }
    if (!sim_recognise(parsed.container)) {
        refuse_creatures(container_path(parsed.container, 0), "sticks", diagnostics);
        return NULL;
    }
    return sim_read(parsed.container, diagnostics);
}

static Experiment *read_and_free(ParsedFile parsed, CreatureLoader *load,
                                 Diagnostics *diagnostics) {
    Experiment *experiment = experiment_from_parsed(parsed, load, diagnostics);
    parsed_file_free(parsed);
    return experiment;
}

Experiment *experiment_file_open(const char *path, Diagnostics *diagnostics) {
    return read_and_free(parsed_file_open(path, diagnostics), experiment_load_creatures,
                         diagnostics);
}

Experiment *experiment_from_xml(const char *label, const char *bytes, size_t length,
                                Diagnostics *diagnostics) {
    const ParsedFile parsed = {.document = xml_parse(label, bytes, length, diagnostics)};
    return read_and_free(parsed, NULL, diagnostics);
}

bool experiment_source_is_file(const char *source) {
    return world_type_find(source) == NULL &&
           (strpbrk(source, "./") != NULL || file_exists(source));
}

Experiment *experiment_from_source(const char *source, Diagnostics *diagnostics) {
    if (experiment_source_is_file(source)) {
        return experiment_file_open(source, diagnostics);
    }
    const WorldType *world = world_type_require(source, diagnostics);
    return world != NULL ? experiment_new(world) : NULL;
}

void experiment_to_xml(const Experiment *experiment, Text *out) {
    Tags tags = {0};
    experiment_xml_tags(experiment, &tags);
    tags_finish(&tags, out);
}

static void blame_option(const char *option, const char *argument, Diagnostics *diagnostics,
                         size_t first) {
    char *label = string_printf("%s %s", option, argument);
    diagnostics_name_file(diagnostics, first, label);
    free(label);
}

bool experiment_apply_set(Experiment *experiment, const char *argument, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const char *equals = strchr(argument, '=');
    if (equals == NULL) {
        diagnose_error(diagnostics, "write NAME=VALUE, with no blanks around the \"=\"");
    } else {
        char *typed = string_copy_bytes(argument, (size_t)(equals - argument));
        char *name = xml_trimmed(typed);
        if (parameter_require(experiment->world, name, diagnostics) != NOT_FOUND) {
            experiment_set(experiment, name, equals + 1, diagnostics);
        }
        free(name);
        free(typed);
    }
    blame_option("--set", argument, diagnostics, first);
    return !diagnostics_failed(diagnostics, first);
}

// A colon may also be part of the file's name. The caller frees the path; NULL after an error.
static char *split_count(const char *argument, int64_t *count, Diagnostics *diagnostics) {
    const char *colon = strrchr(path_name(argument), ':');
    if (colon == NULL || file_exists(argument)) {
        return string_copy(argument);
    }
    char *path = string_copy_bytes(argument, (size_t)(colon - argument));
    if (!file_exists(path) && path_extension(colon)[0] != '\0') {
        free(path);
        return string_copy(argument);
    }
    double number = 0;
    if (!field_parse_number(&ADD_FIELDS[ADD_COUNT], colon + 1, &number, diagnostics)) {
        free(path);
        return NULL;
    }
    *count = (int64_t)number;
    return path;
}

char *experiment_added_file(const char *argument) {
    int64_t count = 0;
    Diagnostics ignored = {0};
    char *path = split_count(argument, &count, &ignored);
    diagnostics_free(&ignored);
    return path;
}

Paths experiment_file_creature_files(const char *path) {
    Diagnostics ignored = {0};
    const ParsedFile parsed = parsed_file_open(path, &ignored);
    const Paths paths =
        parsed.document != NULL ? experiment_xml_creature_files(parsed.document) : (Paths){0};
    parsed_file_free(parsed);
    diagnostics_free(&ignored);
    return paths;
}

bool experiment_apply_add(Experiment *experiment, const char *argument, size_t index, int64_t tick,
                          Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Intervention add = intervention_new(INTERVENTION_ADD, tick);
    char *path = split_count(argument, &add.count, diagnostics);
    Creatures creatures = {0};
    const bool is_loaded =
        path != NULL && experiment_load_creatures(path, index, &creatures, diagnostics);
    for (size_t i = 0; i < creatures.count; i++) {
        intervention_set_creature(&add, &creatures.items[i]);
        add.place.file = string_copy(path);
        experiment_add(experiment, add);
    }
    blame_option("--add", argument, diagnostics, first);
    creatures_free(&creatures);
    free(path);
    return is_loaded;
}

bool parsed_file_is_experiment(ParsedFile parsed) {
    if (parsed.document == NULL) {
        return parsed.container != NULL && sim_recognise(parsed.container);
    }
    NearestName nearest = {.wanted = xml_element(parsed.document, 0)->name};
    nearest_name_offer(&nearest, "experiment");
    return nearest.best != NULL;
}

bool experiment_file_recognise(const char *path) {
    Diagnostics ignored = {0};
    const ParsedFile parsed = parsed_file_open(path, &ignored);
    const bool is_experiment = parsed_file_is_experiment(parsed);
    parsed_file_free(parsed);
    diagnostics_free(&ignored);
    return is_experiment;
}
