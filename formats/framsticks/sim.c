#include "formats/framsticks/sim.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/parameters.h"
#include "core/worlds/sticks/sticks.h"
#include "formats/framsticks/gen.h"
#include "formats/framsticks/sim_defaults.h"
#include "formats/xml/reader.h"

enum { LONGEST_VALUE_SHOWN = 20, MOST_SETTINGS_LISTED = 100 };

typedef struct SimReader {
    const Container *container;
    Experiment *experiment;
    Diagnostics *diagnostics;
    Text unhonoured;
    size_t unhonoured_count;
} SimReader;

bool sim_recognise(const Container *container) {
    const char *path = container_path(container, 0);
    return container_object(container, "sim_params") != NULL ||
           (string_ends_with(path, ".sim") && container_object(container, "org") == NULL);
}

static void list_unhonoured(SimReader *reader, const char *key, const char *value) {
    if (++reader->unhonoured_count > MOST_SETTINGS_LISTED) {
        return;
    }
    text_printf(&reader->unhonoured, "%s%s", reader->unhonoured_count > 1 ? ", " : "", key);
    if (strlen(value) <= LONGEST_VALUE_SHOWN && strchr(value, '\n') == NULL) {
        text_printf(&reader->unhonoured, ":%s", value);
    }
}

static void check_definition(SimReader *reader, const ContainerEntry *entry) {
    char *name = xml_trimmed(entry->value);
    if (!string_equal_loosely(name, "standard")) {
        diagnostic_hint(
            diagnose_error(reader->diagnostics,
                           "the experiment definition \"%s\" is not supported, only \"standard\"",
                           name),
            "other experiments are experiment files (docs/formats/files.md) or new worlds "
            "(docs/internals/add-a-world.md)");
    }
    free(name);
}

// Older files list the modifiers that mutation must leave alone.
static void bar_modifiers(SimReader *reader, const char *barred) {
    Text allowed = {0};
    for (const char *at = "LlRrCcQqFfMmIiEeWwAaSsDdGgBb"; *at != '\0'; at++) {
        if (strchr(barred, *at) == NULL) {
            text_append_char(&allowed, *at);
        }
    }
    experiment_set(reader->experiment, "modifiers", text_string(&allowed), reader->diagnostics);
    text_free(&allowed);
}

// The world would find these too, but only when the line is no longer known.
static void check_text(SimReader *reader, size_t parameter) {
    Diagnostics found = {0};
    sticks_check_parameters(reader->experiment->parameters, &found);
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].severity == SEVERITY_ERROR && found.items[i].value.field == parameter) {
            diagnose_error(reader->diagnostics, "%s", found.items[i].message);
        }
    }
    diagnostics_free(&found);
}

static void set_parameter(SimReader *reader, size_t parameter, const ContainerEntry *entry) {
    Field field = STICKS.parameters.fields[parameter];
    field.name = entry->key;
    Value *value = &reader->experiment->parameters[parameter];
    double number = 0;
    if ((field.type == FIELD_REAL || field.type == FIELD_INTEGER) && field_has_range(&field) &&
        container_number(entry->value, &number) && (number < field.low || number > field.high)) {
        value_set_number(value, number < field.low ? field.low : field.high);
        diagnose_warning(reader->diagnostics, "%s is out of range, and is taken as %s", entry->key,
                         number_exact(value->number).text);
    } else if (field.type == FIELD_TEXT) {
        char *text = xml_trimmed(entry->value);
        field_parse(&field, text, value, reader->diagnostics);
        free(text);
        check_text(reader, parameter);
    } else {
        field_parse(&field, entry->value, value, reader->diagnostics);
    }
}

static double parameter_number(const SimReader *reader, const char *name) {
    return reader->experiment->parameters[fields_find(&STICKS.parameters, name)].number;
}

static double take_number(const char **at) {
    double number = 0;
    *at += number_scan(*at, &number);
    return number;
}

// Framsticks saves the script that it made from the weights: "return 0.0+this.velocity*1.0;".
// The scripts that it makes for normalisation and speciation are taken on trust.
static bool script_follows_weights(const SimReader *reader, const char *script) {
    static const char *const TERMS[][2] = {
        {"+this.lifespan*", "cr_life"},       {"+this.velocity*", "cr_v"},
        {"+this.distance*", "cr_di"},         {"+this.vertpos*", "cr_vpos"},
        {"+this.vertvel*", "cr_vvel"},        {"+this.numparts*", "cr_gl"},
        {"+this.numjoints*", "cr_joints"},    {"+this.numneurons*", "cr_nnsiz"},
        {"+this.numconnections*", "cr_nncon"}};
    if (parameter_number(reader, "cr_norm") != 0 || parameter_number(reader, "cr_simi") != 0) {
        return true;
    }
    const char *at = script;
    bool follows =
        string_skip(&at, "return ") && take_number(&at) == parameter_number(reader, "cr_c");
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        const char *term = strstr(script, TERMS[i][0]);
        const char *end = term;
        const double weight =
            term != NULL && string_skip(&end, TERMS[i][0]) ? take_number(&end) : 0;
        follows = follows && weight == parameter_number(reader, TERMS[i][1]);
        at += term != NULL && follows ? end - term : 0;
    }
    return follows && strspn(at, "; \t\n") == strlen(at);
}

// Framsticks has many settings that we do not know, so only a very near name counts as misspelt.
static bool warn_of_misspelling(SimReader *reader, const char *key) {
    NearestName nearest = {.wanted = key};
    for (const Alias *alias = STICKS.parameters.aliases; alias->name != NULL; alias++) {
        nearest_name_offer(&nearest, alias->name);
    }
    if (sim_setting_is_known(key) || nearest.best == NULL || nearest.distance > 1) {
        return false;
    }
    diagnostic_suggest(diagnose_warning(reader->diagnostics,
                                        "no setting is named \"%s\", so this is ignored", key),
                       &nearest);
    return true;
}

static void read_setting(SimReader *reader, const ContainerEntry *entry) {
    const size_t parameter = fields_find(&STICKS.parameters, entry->key);
    if (string_equal(entry->key, "expdef")) {
        check_definition(reader, entry);
    } else if (string_equal(entry->key, "f1_mut_exmod")) {
        bar_modifiers(reader, entry->value);
    } else if (parameter != NOT_FOUND) {
        set_parameter(reader, parameter, entry);
    } else if (string_equal(entry->key, "fitness")
                   ? !script_follows_weights(reader, entry->value)
                   : !sim_setting_is_idle(entry) && !warn_of_misspelling(reader, entry->key)) {
        list_unhonoured(reader, entry->key, entry->value);
    }
}

static void read_settings(SimReader *reader, const ContainerObject *object) {
    Diagnostics *diagnostics = reader->diagnostics;
    for (size_t i = 0; i < object->entries.count; i++) {
        const ContainerEntry *entry = &object->entries.items[i];
        size_t first = diagnostics->count;
        if (entry == container_entry(object, entry->key)) {
            read_setting(reader, entry);
        }
        const size_t parameter = fields_find(&STICKS.parameters, entry->key);
        if (parameter != NOT_FOUND) {
            FilePlace *place = &reader->experiment->parameter_places[parameter];
            file_place_free(place);
            *place = file_place_take(
                container_place(reader->container, object, entry, &(Diagnostic){0}));
        }
        for (; first < diagnostics->count; first++) {
            container_place(reader->container, object, entry, &diagnostics->items[first]);
        }
    }
}

// The standard experiment has one gene pool, and two populations: creatures, then food.
static void read_objects(SimReader *reader) {
    size_t pools = 0;
    size_t populations = 0;
    for (size_t i = 0; i < reader->container->objects.count; i++) {
        const ContainerObject *object = &reader->container->objects.items[i];
        const bool is_pool = string_equal(object->class_name, "GenePool");
        const bool is_population = string_equal(object->class_name, "Population");
        pools += is_pool;
        populations += is_population;
        if (string_equal(object->class_name, "sim_params") || (is_pool && pools == 1) ||
            (is_population && populations == 1)) {
            read_settings(reader, object);
        } else if (is_pool || (is_population && populations > 2)) {
            const ContainerEntry *name = container_entry(object, "name");
            list_unhonoured(reader, object->class_name, name != NULL ? name->value : "");
        }
    }
}

// The saved gene pool of an .expt file takes the place of the initial genotype.
static void add_saved_pool(SimReader *reader) {
    Creatures creatures = {0};
    GenIndex index = {0};
    if (gen_read(reader->container, NOT_FOUND, &creatures, &index, reader->diagnostics)) {
        experiment_set(reader->experiment, "founders", "0", reader->diagnostics);
    }
    for (size_t i = 0; i < creatures.count; i++) {
        Intervention add = intervention_new(INTERVENTION_ADD, 0);
        intervention_set_creature(&add, &creatures.items[i]);
        add.place.file = string_copy(container_path(reader->container, 0));
        experiment_add(reader->experiment, add);
    }
    LIST_FREE(&index.records);
    creatures_free(&creatures);
}

static void start_from_framsticks_defaults(Experiment *experiment, Diagnostics *diagnostics) {
    for (const char *const *setting = FRAMSTICKS_DEFAULTS; *setting != NULL; setting++) {
        const size_t length = strcspn(*setting, "=");
        char *name = string_copy_bytes(*setting, length);
        experiment_set(experiment, name, *setting + length + 1, diagnostics);
        free(name);
    }
}

Experiment *sim_read(const Container *container, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    SimReader reader = {container, experiment_new(&STICKS), diagnostics, {0}, 0};
    start_from_framsticks_defaults(reader.experiment, diagnostics);
    read_objects(&reader);
    if (container_object(container, "sim_params") == NULL) {
        diagnose_error(diagnostics, "there is no line \"sim_params:\" to begin the settings");
    } else if (container_object(container, "org") != NULL) {
        add_saved_pool(&reader);
    }
    if (diagnostics_failed(diagnostics, first)) {
        experiment_free(reader.experiment);
        reader.experiment = NULL;
    } else if (reader.unhonoured_count > 0) {
        diagnose_warning(diagnostics, "these settings are not honoured: %s%s",
                         text_string(&reader.unhonoured),
                         reader.unhonoured_count > MOST_SETTINGS_LISTED ? ", and more" : "");
    }
    diagnostics_name_file(diagnostics, first, container_path(container, 0));
    text_free(&reader.unhonoured);
    return reader.experiment;
}

size_t parameter_require(const WorldType *world, const char *name, Diagnostics *diagnostics) {
    const char *dot = strrchr(name, '.');
    const char *key = dot != NULL ? dot + 1 : name;
    if (world != &STICKS || fields_find(&world->parameters, key) != NOT_FOUND ||
        !sim_setting_is_known(key)) {
        return fields_require(&world->parameters, name, "parameter", diagnostics);
    }
    static const Alias ADVICE[] = {
        {"wrldtyp", "the ground is always flat"},
        {"simtype", "Biotope has one physics engine, its own"},
        {"f1_mut_exmod", "list the modifiers that mutation may use instead, as in modifiers=LlRr"},
        {"fitness", "set its weights instead, as in velocity-weight=1"},
    };
    Diagnostic *error =
        diagnose_error(diagnostics, "the Framsticks setting \"%s\" is not supported", key);
    diagnostic_hint(error, "`biotope worlds sticks` lists the parameters");
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++) {
        if (string_equal(ADVICE[i].name, key)) {
            diagnostic_hint(error, "%s", ADVICE[i].means);
        }
    }
    return NOT_FOUND;
}
