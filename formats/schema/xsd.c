#include "formats/schema/xsd.h"

#include "core/run/creature.h"
#include "formats/schema/field_help.h"
#include "formats/schema/xsd_types.h"
#include "formats/xml/creature_xml.h"
#include "formats/xml/experiment_fields.h"
#include "formats/xml/sweep_xml.h"

// Every complex type is named after its element, and stands directly inside <xs:schema>.
enum { TOP = 1, IN_TYPE = 2, IN_GROUP = 3 };

static const char POPULATION_HELP[] = "any number of creatures";
static const char ORIGIN_HELP[] = "the run that it was taken from";
static const char STATE_HELP[] = "how it was doing when it was taken";
static const Field NAME = {"name", FIELD_TEXT, .help = "for people only"};

static void add_element(Tags *tags, size_t depth, const char *name, const char *help) {
    char *type = string_printf("%s-element", name);
    xsd_tag(tags, depth, "xs:element", "name", name, "type", type);
    xsd_document(tags, depth + 1, help);
    free(type);
}

static void begin_type(Tags *tags, const char *element, bool holds_text) {
    char *name = string_printf("%s-element", element);
    xsd_tag(tags, TOP, "xs:complexType", "name", name, "mixed", holds_text ? "true" : "false");
    free(name);
}

static void begin_children(Tags *tags, const char *most) {
    xsd_tag(tags, IN_TYPE, "xs:choice", "minOccurs", "0", "maxOccurs", most);
}

// A type with no children would otherwise refuse the blanks between its start and end tags.
static void allow_blanks(Tags *tags) {
    xsd_tag(tags, IN_TYPE, "xs:sequence");
    xsd_tag(tags, IN_GROUP, "xs:sequence");
}

static void add_head(Tags *tags, const WorldType *world, bool needs_world) {
    const Field version = {"version",    FIELD_INTEGER,
                           .low = 1,     .high = XML_FORMAT_VERSION,
                           .initial = 1, .help = "of the file format"};
    xsd_attribute(tags, IN_TYPE, &version, true);
    const Field name = {"world", FIELD_TEXT, .required = needs_world, .help = world->summary};
    xsd_begin_attribute(tags, IN_TYPE, &name, NULL, false);
    xsd_begin_keywords(tags, IN_TYPE + 1);
    xsd_keyword(tags, IN_TYPE + 1, world->name, NULL);
}

static void add_record_children(Tags *tags, const GenomeType *type, size_t parent) {
    bool has_children = parent == 0;
    for (size_t kind = 1; kind < type->kind_count; kind++) {
        has_children = has_children || type->kinds[kind].parent == parent;
    }
    if (!has_children) {
        allow_blanks(tags);
        return;
    }
    begin_children(tags, "unbounded");
    for (size_t kind = 1; kind < type->kind_count; kind++) {
        if (type->kinds[kind].parent == parent) {
            add_element(tags, IN_GROUP, type->kinds[kind].name, type->kinds[kind].help);
        }
    }
    if (parent == 0) {
        add_element(tags, IN_GROUP, "origin", ORIGIN_HELP);
        add_element(tags, IN_GROUP, "state", STATE_HELP);
    }
}

static void add_record_type(Tags *tags, const WorldType *world, size_t index) {
    const RecordKind *kind = &world->genome.kinds[index];
    begin_type(tags, kind->name, kind->content != NULL);
    add_record_children(tags, &world->genome, index);
    if (index == 0) {
        add_head(tags, world, false);
        xsd_attribute(tags, IN_TYPE, &NAME, false);
    }
    for (size_t i = 0; i < kind->genes.count; i++) {
        xsd_attribute(tags, IN_TYPE, &kind->genes.fields[i], true);
    }
}

static void add_note_type(Tags *tags, const char *name, const FieldTable *table) {
    begin_type(tags, name, false);
    allow_blanks(tags);
    for (size_t i = 0; i < table->count; i++) {
        xsd_attribute(tags, IN_TYPE, &table->fields[i], false);
    }
}

static void add_creature_types(Tags *tags, const WorldType *world) {
    for (size_t kind = 0; kind < world->genome.kind_count; kind++) {
        add_record_type(tags, world, kind);
    }
    add_note_type(tags, "origin", &ORIGIN_FIELDS);
    add_note_type(tags, "state", &STATE_FIELDS);
    for (size_t i = 0; i < world->body_values.count; i++) {
        if (fields_find(&STATE_FIELDS, world->body_values.fields[i].name) == NOT_FOUND) {
            xsd_attribute(tags, IN_TYPE, &world->body_values.fields[i], false);
        }
    }
    begin_type(tags, "population", false);
    begin_children(tags, "unbounded");
    add_element(tags, IN_GROUP, "creature", world->genome.kinds[0].help);
    add_head(tags, world, false);
    xsd_attribute(tags, IN_TYPE, &NAME, false);
}

static void add_parameter_names(Tags *tags, size_t depth, const FieldTable *parameters) {
    xsd_begin_keywords(tags, depth);
    for (size_t i = 0; i < parameters->count; i++) {
        Text help = {0};
        field_help(&parameters->fields[i], true, &help);
        xsd_keyword(tags, depth, parameters->fields[i].name, text_string(&help));
        text_free(&help);
    }
}

// One attribute's type cannot depend on another, so this is what any parameter would take.
static void add_parameter_values(Tags *tags, size_t depth, const FieldTable *parameters) {
    static const char *const MEMBERS[FIELD_TEXT + 1] = {[FIELD_ANGLE] = " angle-with-unit",
                                                        [FIELD_BOOL] = " truth",
                                                        [FIELD_COLOR] = " color",
                                                        [FIELD_TEXT] = " xs:string"};
    Text members = {0};
    text_append(&members, "number");
    for (size_t i = 0; i < parameters->count; i++) {
        const char *member = MEMBERS[parameters->fields[i].type];
        if (member != NULL && strstr(members.bytes, member) == NULL) {
            text_append(&members, member);
        }
    }
    xsd_tag(tags, depth, "xs:simpleType");
    xsd_tag(tags, depth + 1, "xs:union", "memberTypes", members.bytes);
    text_free(&members);
    for (size_t i = 0; i < parameters->count; i++) {
        if (parameters->fields[i].type == FIELD_CHOICE) {
            xsd_field_type(tags, depth + 2, &parameters->fields[i]);
        }
    }
}

static bool has_actions(const WorldType *world) {
    return world->actions != NULL && world->actions[0].name != NULL;
}

static void add_actions(Tags *tags, const WorldType *world, const Field *field) {
    xsd_begin_attribute(tags, IN_TYPE, field, NULL, false);
    xsd_begin_keywords(tags, IN_TYPE + 1);
    for (const Action *action = world->actions; action->name != NULL; action++) {
        xsd_keyword(tags, IN_TYPE + 1, action->name, action->help);
    }
}

static void add_body_kinds(Tags *tags, const WorldType *world, Field field) {
    if (world->body_kinds != NULL && world->body_kinds[0] != NULL) {
        field.type = FIELD_CHOICE;
        field.choices = world->body_kinds;
        xsd_attribute(tags, IN_TYPE, &field, false);
    }
}

// The reader takes some as text, since it parses them only when it knows more.
static void add_experiment_attribute(Tags *tags, const WorldType *world, const Field *field) {
    if (string_equal(field->name, "name")) {
        xsd_begin_attribute(tags, IN_TYPE, field, NULL, false);
        add_parameter_names(tags, IN_TYPE + 1, &world->parameters);
    } else if (string_equal(field->name, "value")) {
        xsd_begin_attribute(tags, IN_TYPE, field, NULL, false);
        add_parameter_values(tags, IN_TYPE + 1, &world->parameters);
    } else if (string_equal(field->name, "seed")) {
        xsd_begin_attribute(tags, IN_TYPE, field, "xs:unsignedLong", false);
    } else if (string_equal(field->name, "action")) {
        add_actions(tags, world, field);
    } else if (string_equal(field->name, "kind")) {
        add_body_kinds(tags, world, *field);
    } else {
        xsd_attribute(tags, IN_TYPE, field, false);
    }
}

static void add_intervention_type(Tags *tags, const WorldType *world, size_t index) {
    const RecordKind *kind = &INTERVENTION_KINDS[index];
    begin_type(tags, kind->name, false);
    if (index == INTERVENTION_ADD || index == INTERVENTION_REPLACE) {
        begin_children(tags, "1");
        add_element(tags, IN_GROUP, "creature", world->genome.kinds[0].help);
    } else {
        allow_blanks(tags);
    }
    for (size_t i = 0; i < kind->genes.count; i++) {
        add_experiment_attribute(tags, world, &kind->genes.fields[i]);
    }
}

static void add_child(Tags *tags, const RecordKind *kind) {
    add_element(tags, IN_GROUP, kind->name, kind->help);
}

static void add_experiment_types(Tags *tags, const WorldType *world) {
    begin_type(tags, EXPERIMENT_ELEMENT.name, false);
    begin_children(tags, "unbounded");
    add_child(tags, &INTERVENTION_KINDS[INTERVENTION_SET]);
    add_child(tags, &INTERVENTION_KINDS[INTERVENTION_ADD]);
    add_child(tags, &AT_ELEMENT);
    add_child(tags, &SWEEP_ELEMENT);
    add_head(tags, world, true);
    Field rules = EXPERIMENT_ELEMENT.genes.fields[ROOT_RULES];
    rules.high = world->rules;
    xsd_attribute(tags, IN_TYPE, &rules, true);
    add_experiment_attribute(tags, world, &EXPERIMENT_ELEMENT.genes.fields[ROOT_SEED]);
    add_experiment_attribute(tags, world, &EXPERIMENT_ELEMENT.genes.fields[ROOT_TICKS]);

    const size_t count = has_actions(world) ? INTERVENTION_DO + 1 : INTERVENTION_DO;
    begin_type(tags, AT_ELEMENT.name, false);
    begin_children(tags, "unbounded");
    for (size_t i = 0; i < count; i++) {
        add_child(tags, &INTERVENTION_KINDS[i]);
    }
    add_experiment_attribute(tags, world, &AT_ELEMENT.genes.fields[0]);
    for (size_t i = 0; i < count; i++) {
        add_intervention_type(tags, world, i);
    }
}

static void add_sweep_types(Tags *tags, const WorldType *world) {
    begin_type(tags, SWEEP_ELEMENT.name, false);
    begin_children(tags, "unbounded");
    add_child(tags, &VARY_ELEMENT);
    add_child(tags, &MEASURE_ELEMENT);
    add_experiment_attribute(tags, world, &SWEEP_ELEMENT.genes.fields[0]);

    begin_type(tags, VARY_ELEMENT.name, false);
    allow_blanks(tags);
    for (size_t i = 0; i < VARY_ELEMENT.genes.count; i++) {
        add_experiment_attribute(tags, world, &VARY_ELEMENT.genes.fields[i]);
    }

    begin_type(tags, MEASURE_ELEMENT.name, false);
    allow_blanks(tags);
    xsd_begin_attribute(tags, IN_TYPE, &MEASURE_ELEMENT.genes.fields[0], NULL, false);
    xsd_begin_keywords(tags, IN_TYPE + 1);
    for (size_t i = 0; i < sweep_measure_count(world); i++) {
        const Field *measure = sweep_measure_field(world, i);
        xsd_keyword(tags, IN_TYPE + 1, measure->name, measure->help);
    }
}

static void add_roots(Tags *tags, const WorldType *world) {
    add_element(tags, TOP, "creature", world->genome.kinds[0].help);
    add_element(tags, TOP, "population", POPULATION_HELP);
    add_element(tags, TOP, EXPERIMENT_ELEMENT.name, EXPERIMENT_ELEMENT.help);
    xsd_tag(tags, TOP + 1, "xs:unique", "name", "each-parameter-is-set-once");
    xsd_tag(tags, TOP + 2, "xs:selector", "xpath", "set");
    xsd_tag(tags, TOP + 2, "xs:field", "xpath", "@name");
}

void xsd_write(const WorldType *world, Text *out) {
    text_printf(out,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<!-- Written by `biotope schema %s`. Do not edit. -->\n",
                world->name);
    Tags tags = {0};
    xsd_tag(&tags, 0, "xs:schema", "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
    add_roots(&tags, world);
    add_creature_types(&tags, world);
    add_experiment_types(&tags, world);
    add_sweep_types(&tags, world);
    xsd_shared_types(&tags, TOP);
    tags_finish(&tags, out);
}
