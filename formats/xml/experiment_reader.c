#include "formats/xml/experiment_xml.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/disk/nearest_file.h"
#include "formats/disk/typed_path.h"
#include "formats/framsticks/sim.h"
#include "formats/later_version.h"
#include "formats/xml/creature_xml.h"
#include "formats/xml/experiment_fields.h"
#include "formats/xml/named_files.h"
#include "formats/xml/sweep_xml.h"

#include <inttypes.h>

const char *const INTERVENTION_ELEMENTS[] = {[INTERVENTION_SET] = "set",
                                             [INTERVENTION_ADD] = "add",
                                             [INTERVENTION_REPLACE] = "replace",
                                             [INTERVENTION_REMOVE] = "remove",
                                             [INTERVENTION_RESEED] = "reseed",
                                             [INTERVENTION_DO] = "do",
                                             NULL};

typedef struct ExperimentReader {
    XmlReader *xml;
    CreatureLoader *load;
    Experiment *experiment;
    bool *has_lost_setting; // a <set> could not be read, so the parameters are not as meant
} ExperimentReader;

// An element with its attributes read.
typedef struct Entry {
    size_t element;
    FieldTable table;
    Value *values;
} Entry;

static Entry entry_read(XmlReader *xml, size_t element, FieldTable table) {
    return (Entry){element, table, xml_read_values(xml, element, &table)};
}

static void entry_free(Entry *entry) {
    values_free(entry->values, entry->table.count);
}

// Places the last diagnostic at one of the entry's values, or at the element for NOT_FOUND.
static void blame(XmlReader *xml, const Entry *entry, size_t field) {
    xml_place_attribute(xml->document, &xml->diagnostics->items[xml->diagnostics->count - 1],
                        entry->element, NULL,
                        field != NOT_FOUND ? entry->table.fields[field].name : NULL);
}

static FilePlace place_of(const XmlReader *xml, size_t element, const char *attribute) {
    if (xml->is_quiet) {
        const size_t start = xml_element(xml->document, element)->span.start;
        return (FilePlace){string_copy(xml->document->path),
                           .line = xml_line(xml->document, start)};
    }
    return file_place_take(
        xml_place_attribute(xml->document, &(Diagnostic){0}, element, NULL, attribute));
}

static void read_seed(XmlReader *xml, const Entry *entry, size_t field, uint64_t *seed) {
    char *text = xml_trimmed(value_text(&entry->values[field]));
    if (entry->values[field].given && !number_parse_unsigned(text, seed)) {
        diagnose_error(xml->diagnostics,
                       "seed must be a whole number from 0 to %" PRIu64 ", not \"%.60s\"",
                       UINT64_MAX, text);
        blame(xml, entry, field);
    }
    free(text);
}

// For names that depend on the world. `choices` ends with NULL, or is NULL.
static size_t read_choice(const ExperimentReader *reader, const Entry *entry, size_t field,
                          const char *const *choices) {
    const Field choice = {entry->table.fields[field].name, FIELD_CHOICE, .choices = choices};
    Diagnostics *diagnostics = reader->xml->diagnostics;
    double chosen = 0;
    if (!entry->values[field].given) {
        return 0;
    }
    if (choices == NULL || choices[0] == NULL) {
        diagnose_error(diagnostics, "the world %s has no %s to choose",
                       reader->experiment->world->name, choice.name);
    } else if (field_parse_number(&choice, value_text(&entry->values[field]), &chosen,
                                  diagnostics)) {
        return (size_t)chosen;
    }
    blame(reader->xml, entry, field);
    return 0;
}

static size_t read_action(const ExperimentReader *reader, const Entry *entry) {
    LIST(const char *) names = {0};
    for (const Action *action = reader->experiment->world->actions;
         action != NULL && action->name != NULL; action++) {
        LIST_PUSH(&names, action->name);
    }
    LIST_PUSH(&names, NULL);
    const size_t action = read_choice(reader, entry, 0, names.items);
    LIST_FREE(&names);
    return action;
}

static bool parse_setting(const ExperimentReader *reader, const Entry *entry, Intervention *set) {
    XmlReader *xml = reader->xml;
    const FieldTable *parameters = &reader->experiment->world->parameters;
    if (!entry->values[SET_NAME].given || !entry->values[SET_VALUE].given) {
        return false;
    }
    char *name = xml_trimmed(value_text(&entry->values[SET_NAME]));
    set->parameter = parameter_require(reader->experiment->world, name, xml->diagnostics);
    free(name);
    if (set->parameter == NOT_FOUND) {
        blame(xml, entry, SET_NAME);
        return false;
    }
    if (!field_parse(&parameters->fields[set->parameter], value_text(&entry->values[SET_VALUE]),
                     &set->value, xml->diagnostics)) {
        blame(xml, entry, SET_VALUE);
        return false;
    }
    return true;
}

static bool read_setting(const ExperimentReader *reader, const Entry *entry, Intervention *set) {
    const bool is_read = parse_setting(reader, entry, set);
    *reader->has_lost_setting |= !is_read;
    return is_read;
}

static void read_starting_parameter(const ExperimentReader *reader, size_t element) {
    Entry entry = entry_read(reader->xml, element, INTERVENTION_KINDS[INTERVENTION_SET].genes);
    xml_refuse_children(reader->xml, element);
    Intervention set = {0};
    if (read_setting(reader, &entry, &set)) {
        Value *parameter = &reader->experiment->parameters[set.parameter];
        if (parameter->given) {
            diagnostic_hint(
                diagnose_error(reader->xml->diagnostics, "%s is set twice",
                               reader->experiment->world->parameters.fields[set.parameter].name),
                "to change it during the run, put this <set> inside <at tick=\"...\">");
            blame(reader->xml, &entry, SET_NAME);
        }
        value_free(parameter);
        *parameter = set.value;
        FilePlace *place = &reader->experiment->parameter_places[set.parameter];
        file_place_free(place);
        *place = place_of(reader->xml, element, "value");
    }
    entry_free(&entry);
}

// The caller frees.
static char *find_creature_file(const XmlDocument *document, const char *typed) {
    return typed_path(document->path, typed);
}

Paths experiment_xml_creature_files(const XmlDocument *document) {
    Paths paths = {0};
    for (size_t i = 0; i < document->elements.count; i++) {
        const XmlAttribute *file = xml_attribute(xml_element(document, i), NULL, "creature");
        if (file != NULL) {
            LIST_PUSH(&paths, find_creature_file(document, file->value));
        }
    }
    return paths;
}

static void load_creatures(const ExperimentReader *reader, const Entry *entry, Creatures *out) {
    Diagnostics *diagnostics = reader->xml->diagnostics;
    // Before the path is even looked at: that alone can mount a folder from the network.
    if (reader->load == NULL) {
        diagnose_error(diagnostics, "a stored experiment cannot name another file");
        blame(reader->xml, entry, ADD_CREATURE);
        return;
    }
    char *path =
        find_creature_file(reader->xml->document, value_text(&entry->values[ADD_CREATURE]));
    const Value *index = &entry->values[ADD_INDEX];
    const size_t first = diagnostics->count;
    if (!(named_file_may_be_opened(path, diagnostics) &&
          reader->load(path, index->given ? (size_t)index->number : NOT_FOUND, out, diagnostics)) &&
        diagnostics->count == first + 1 && diagnostics->items[first].line == 0) {
        // The fault is with the file as a whole, so the line that names it is the one to mend.
        char *cause = diagnostics->items[first].message;
        diagnostics->items[first].message = string_printf("%s: %s", path, cause);
        free(cause);
        suggest_file(path, &diagnostics->items[first]);
        blame(reader->xml, entry, ADD_CREATURE);
    }
    free(path);
}

// `ways` counts those of naming a body that the caller has found.
static Creatures read_creatures(const ExperimentReader *reader, const Entry *entry, size_t ways) {
    XmlReader *xml = reader->xml;
    Creatures creatures = {0};
    if (entry->values[ADD_CREATURE].given) {
        load_creatures(reader, entry, &creatures);
        ways++;
    } else if (entry->values[ADD_INDEX].given) {
        diagnose_error(xml->diagnostics,
                       "an index picks from a file, so it needs creature=\"FILE\"");
        blame(xml, entry, ADD_INDEX);
    }
    FOR_EACH_XML_CHILD(child, xml->document, entry->element) {
        inner_creature_xml_read(xml, child, reader->experiment->world, &creatures);
        ways++;
    }
    if (ways != 1) {
        diagnose_error(xml->diagnostics, "<%s> needs exactly one of creature=\"FILE\"%s",
                       xml_element(xml->document, entry->element)->name,
                       entry->table.fields == ADD_FIELDS ? ", kind=\"...\" and a <creature> inside"
                                                         : " and a <creature> inside");
        blame(xml, entry, NOT_FOUND);
    }
    return creatures;
}

// In file order, until sort_by_tick(). Putting each in its place would take the square of their
// number, where the ticks fall.
static void append(const ExperimentReader *reader, Intervention intervention) {
    LIST_PUSH(&reader->experiment->interventions, intervention);
}

typedef struct Turn {
    int64_t tick;
    size_t index;
} Turn;

static int compare_turns(const void *left, const void *right) {
    const Turn *a = left;
    const Turn *b = right;
    return a->tick != b->tick ? (a->tick < b->tick ? -1 : 1)
                              : (a->index > b->index) - (a->index < b->index);
}

static void sort_by_tick(Experiment *experiment) {
    const size_t count = experiment->interventions.count;
    Intervention *read = memory_copied(experiment->interventions.items, count, sizeof *read);
    Turn *turns = NEW_ARRAY(Turn, count);
    for (size_t i = 0; i < count; i++) {
        turns[i] = (Turn){read[i].tick, i};
    }
    qsort(turns, count, sizeof *turns, compare_turns);
    for (size_t i = 0; i < count; i++) {
        experiment->interventions.items[i] = read[turns[i].index];
    }
    free(turns);
    free(read);
}

// Takes the creatures.
static void add_for_each(const ExperimentReader *reader, const Intervention *model,
                         Creatures *creatures) {
    for (size_t i = 0; i < creatures->count; i++) {
        Intervention intervention = intervention_copy(model);
        intervention_set_creature(&intervention, &creatures->items[i]);
        append(reader, intervention);
    }
    creatures_free(creatures);
}

static double given_or_nan(const Value *value) {
    return value->given ? value->number : (double)NAN;
}

static void read_add(const ExperimentReader *reader, const Entry *entry, Intervention *add) {
    const Value *values = entry->values;
    add->count = (int64_t)values[ADD_COUNT].number;
    add->placement = (Placement){.x = given_or_nan(&values[ADD_X]),
                                 .y = given_or_nan(&values[ADD_Y]),
                                 .heading = given_or_nan(&values[ADD_HEADING]),
                                 .energy = given_or_nan(&values[ADD_ENERGY]),
                                 .radius = values[ADD_RADIUS].number};
    if (values[ADD_RADIUS].given && !values[ADD_KIND].given) {
        diagnose_error(reader->xml->diagnostics,
                       "a radius is for a kind of body, and not for a creature");
        blame(reader->xml, entry, ADD_RADIUS);
    }
    add->body_kind = read_choice(reader, entry, ADD_KIND, reader->experiment->world->body_kinds);
    Creatures creatures = read_creatures(reader, entry, values[ADD_KIND].given);
    if (values[ADD_KIND].given) {
        append(reader, intervention_copy(add));
    }
    add_for_each(reader, add, &creatures);
}

static void read_replace(const ExperimentReader *reader, const Entry *entry,
                         Intervention *replace) {
    replace->id = (Id)entry->values[REPLACE_ID].number;
    Creatures creatures = read_creatures(reader, entry, 0);
    if (creatures.count > 1 && entry->values[ADD_CREATURE].given) {
        diagnostic_hint(diagnose_error(reader->xml->diagnostics, "the file holds %zu creatures",
                                       creatures.count),
                        "choose one with index=\"0\" to index=\"%zu\"", creatures.count - 1);
        blame(reader->xml, entry, ADD_CREATURE);
    }
    add_for_each(reader, replace, &creatures);
}

static void read_do(const ExperimentReader *reader, const Entry *entry, Intervention *read) {
    const size_t first = reader->xml->diagnostics->count;
    read->action = read_action(reader, entry);
    read->placement.x = given_or_nan(&entry->values[DO_X]);
    read->placement.y = given_or_nan(&entry->values[DO_Y]);
    const size_t place = entry->values[DO_X].given ? DO_X : DO_Y;
    if (entry->values[place].given && entry->values[DO_ACTION].given &&
        !diagnostics_failed(reader->xml->diagnostics, first) &&
        !reader->experiment->world->actions[read->action].is_placed) {
        diagnose_error(reader->xml->diagnostics, "the action %s takes no place",
                       reader->experiment->world->actions[read->action].name);
        blame(reader->xml, entry, place);
    }
}

static void read_bodiless(const ExperimentReader *reader, const Entry *entry, Intervention *read) {
    xml_refuse_children(reader->xml, entry->element);
    if (read->kind == INTERVENTION_REMOVE) {
        read->id = (Id)entry->values[0].number;
    } else if (read->kind == INTERVENTION_RESEED) {
        read_seed(reader->xml, entry, 0, &read->seed);
    } else if (read->kind == INTERVENTION_DO) {
        read_do(reader, entry, read);
    } else if (!read_setting(reader, entry, read)) {
        return;
    }
    append(reader, intervention_copy(read));
}

static void read_intervention(const ExperimentReader *reader, size_t element, InterventionKind kind,
                              int64_t tick) {
    Entry entry = entry_read(reader->xml, element, INTERVENTION_KINDS[kind].genes);
    Intervention read = intervention_new(kind, tick);
    read.place = place_of(reader->xml, element, NULL);
    if (kind == INTERVENTION_ADD) {
        read_add(reader, &entry, &read);
    } else if (kind == INTERVENTION_REPLACE) {
        read_replace(reader, &entry, &read);
    } else {
        read_bodiless(reader, &entry, &read);
    }
    intervention_free(&read);
    entry_free(&entry);
}

static void read_at(const ExperimentReader *reader, size_t element) {
    XmlReader *xml = reader->xml;
    Entry entry = entry_read(xml, element, AT_ELEMENT.genes);
    FOR_EACH_XML_CHILD(child, xml->document, element) {
        const size_t kind = xml_choose_element(xml, child, INTERVENTION_ELEMENTS);
        if (kind != NOT_FOUND) {
            read_intervention(reader, child, (InterventionKind)kind,
                              (int64_t)entry.values[0].number);
        }
    }
    entry_free(&entry);
}

static void read_children(const ExperimentReader *reader) {
    enum { CHILD_SET, CHILD_ADD, CHILD_AT };
    static const char *const CHILDREN[] = {"set", "add", "at", "sweep", NULL};
    FOR_EACH_XML_CHILD(child, reader->xml->document, 0) {
        const size_t choice = xml_choose_element(reader->xml, child, CHILDREN);
        if (choice == CHILD_SET) {
            read_starting_parameter(reader, child);
        } else if (choice == CHILD_ADD) {
            read_intervention(reader, child, INTERVENTION_ADD, 0);
        } else if (choice == CHILD_AT) {
            read_at(reader, child);
        }
    }
    sort_by_tick(reader->experiment);
    // A single run has no use for the sweep, but its mistakes are the file's.
    Sweep *sweep = sweep_new(experiment_new(reader->experiment->world));
    sweep_xml_read(reader->xml, sweep);
    sweep_free(sweep);
}

Experiment *experiment_xml_read(XmlReader *reader, CreatureLoader *load) {
    if (xml_choose_element(reader, 0, (const char *const[]){"experiment", NULL}) != 0 ||
        !xml_check_version(reader, 0)) {
        return NULL;
    }
    const WorldType *world = xml_read_world(reader, 0, NULL);
    if (world == NULL || (load != NULL && !named_files_fit(reader))) {
        return NULL;
    }
    const size_t first = reader->diagnostics->count;
    Entry root = entry_read(reader, 0, EXPERIMENT_ELEMENT.genes);
    const int64_t rules = (int64_t)root.values[ROOT_RULES].number;
    if (rules > world->rules) {
        diagnostics_truncate(reader->diagnostics, first); // it may have attributes that we lack
        diagnose_later_rules(reader->diagnostics, world, rules);
        blame(reader, &root, ROOT_RULES);
        entry_free(&root);
        return NULL;
    }
    Experiment *experiment = experiment_new(world);
    read_seed(reader, &root, ROOT_SEED, &experiment->seed);
    if (root.values[ROOT_TICKS].given) {
        experiment->ticks = (int64_t)root.values[ROOT_TICKS].number;
    }
    entry_free(&root);
    bool has_lost_setting = false;
    read_children(&(ExperimentReader){reader, load, experiment, &has_lost_setting});
    // The caller will not come to finish a file with mistakes, and those that it would find belong
    // in the same list.
    if (has_lost_setting) {
        experiment_check_interventions(experiment, reader->diagnostics);
    } else if (diagnostics_failed(reader->diagnostics, reader->first)) {
        experiment_finish(experiment, reader->diagnostics);
    }
    return experiment;
}
