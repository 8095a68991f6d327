// Builds an f0 genotype, which lists the model's elements one a line.
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/builder.h"
#include "core/worlds/sticks/f0_lines.h"

#include <assert.h>

enum { LONGEST_JOINT = 2, FARTHEST = 1000000, MOST_FIELDS = 22, MOST_BAD_LINES = 20 };

typedef enum F0Type { REAL, WHOLE, WORDS } F0Type;

typedef struct F0Field {
    const char *name;
    F0Type type;
    double initial, low, high; // both ends 0 where Framsticks has no range
} F0Field;

// clang-format off
enum { PART_X, PART_SHAPE = 3, PART_DENSITY = 9, PART_FRICTION, PART_INGESTION, PART_ASSIMILATION,
       PART_RX, PART_DRAWN_SIZE = 18, PART_RED };
static const F0Field PART[] = {
    {.name = "x"}, {.name = "y"}, {.name = "z"}, {"sh", WHOLE, 0, 0, 3}, {"s", REAL, 1, 0.1, 10},
    {"sx", REAL, 1, 0.001, 1000}, {"sy", REAL, 1, 0.001, 1000}, {"sz", REAL, 1, 0.001, 1000},
    {"h", REAL, 0, 0, 1}, {"dn", REAL, 1, 0.2, 5}, {"fr", REAL, 0.4, 0, 4},
    {"ing", REAL, 0.25, 0, 1}, {"as", REAL, 0.25, 0, 1},
    {.name = "rx"}, {.name = "ry"}, {.name = "rz"},
    {"i", .type = WORDS}, {"Vstyle", .type = WORDS}, {"vs", REAL, 0.2, 0.05, 0.7},
    {"vr", REAL, 1, 0, 1}, {"vg", REAL, 1, 0, 1}, {"vb", REAL, 1, 0, 1},
};

enum { JOINT_FIRST, JOINT_SECOND, JOINT_RX, JOINT_DX = 5, JOINT_SHAPE = 8, JOINT_STIFFNESS,
       JOINT_TURNING_STIFFNESS, JOINT_STAMINA, JOINT_RED = 14 };
static const F0Field JOINT[] = {
    {"p1", .type = WHOLE}, {"p2", .type = WHOLE}, {.name = "rx"}, {.name = "ry"}, {.name = "rz"},
    {"dx", REAL, 0, -2, 2}, {"dy", REAL, 0, -2, 2}, {"dz", REAL, 0, -2, 2}, {"sh", WHOLE, 0, 0, 1},
    {"stif", REAL, 1, 0, 1}, {"rotstif", REAL, 1, 0, 1}, {"stam", REAL, 0.25, 0, 1},
    {"i", .type = WORDS}, {"Vstyle", .type = WORDS},
    {"vr", REAL, 1, 0, 1}, {"vg", REAL, 1, 0, 1}, {"vb", REAL, 1, 0, 1},
};

enum { NEURON_PART, NEURON_JOINT };
static const F0Field NEURON[] = {{"p", WHOLE, -1, -1, FARTHEST}, {"j", WHOLE, -1, -1, FARTHEST}};

enum { CONNECTION_TO, CONNECTION_FROM, CONNECTION_WEIGHT };
static const F0Field CONNECTION[] = {
    {"n1", .type = WHOLE}, {"n2", .type = WHOLE},
    {"w", REAL, 1, -HEAVIEST_CONNECTION, HEAVIEST_CONNECTION},
};

static const F0Field WHOLE_MODEL[] = {{"se", REAL, 1, 0, FARTHEST}};
// clang-format on

typedef struct Line {
    GeneSpan text;
    const F0Field *fields;
    F0Value values[MOST_FIELDS];
    double numbers[MOST_FIELDS];
} Line;

typedef struct PartNote {
    GeneSpan line;
    size_t group;      // equal for parts that joints connect
    bool is_committed; // a joint with an offset has used or set its place
} PartNote;

typedef struct Assembly {
    Builder *builder;
    LIST(PartNote) parts;
    LIST(GeneSpan) joint_lines;
} Assembly;

static double read_number(Builder *builder, const F0Field *field, const F0Value *value) {
    if (!value->given || field->type == WORDS) {
        return field->initial;
    }
    // An empty value is marked by the character before it.
    const GeneSpan at = value->text.length > 0 ? value->text : (GeneSpan){value->text.start - 1, 1};
    const GeneQuote quote = gene_span_quote(builder->text, value->text);
    const bool has_range = field->low < field->high;
    double number = 0;
    if (!gene_span_number(builder->text, value->text, &number) ||
        (field->type == WHOLE && strpbrk(quote.text, ".eE") != NULL)) {
        builder_fail(builder, at, "%s must be a %s, not \"%s\"", field->name,
                     field->type == WHOLE ? "whole number" : "number", quote.text);
    } else if (!has_range && fabs(number) > FARTHEST) {
        builder_fail(builder, at, "%s must lie within %d of 0, and %s does not", field->name,
                     FARTHEST, quote.text);
    } else if (has_range) {
        builder_warn_of_range(builder, at, field->name, number, field->low, field->high);
    }
    return has_range ? maths_clamp(number, field->low, field->high) : number;
}

static bool is_field(const Builder *builder, GeneSpan name, const F0Field *fields, size_t count) {
    // Framsticks writes these too, and they change nothing in a body of sticks.
    static const char *const IDLE[] = {"i",   "Vstyle", "m",   "vol", "hx",  "hy",  "hz",
                                       "hrx", "hry",    "hrz", "hxn", "hxp", "hyn", "hyp"};
    bool is_known = fields == NEURON && gene_span_is(builder->text, name, "d");
    for (size_t i = 0; i < count + COUNT_OF(IDLE); i++) {
        is_known |= gene_span_is(builder->text, name, i < count ? fields[i].name : IDLE[i - count]);
    }
    return is_known;
}

static void warn_of_fields(Builder *builder, const Line *line, size_t count) {
    F0Entry entry = {0};
    for (GeneSpan list = f0_line_fields(line->text); f0_next_entry(builder->text, &list, &entry);) {
        if (!entry.is_named || is_field(builder, entry.name, line->fields, count)) {
            continue;
        }
        const GeneQuote name = gene_span_quote(builder->text, entry.name);
        NearestName nearest = {.wanted = name.text};
        for (size_t i = 0; i < count; i++) {
            nearest_name_offer(&nearest, line->fields[i].name);
        }
        Diagnostic *warning =
            builder_warn(builder, entry.name, "\"%s\" is ignored, as a line %.2s has no such field",
                         name.text, builder->text + line->text.start);
        if (warning != NULL) {
            diagnostic_suggest(warning, &nearest);
        }
    }
}

static bool read_line(Builder *builder, Line *line, size_t count) {
    const char *names[MOST_FIELDS] = {0};
    for (size_t i = 0; i < count; i++) {
        names[i] = line->fields[i].name;
    }
    const size_t quote =
        f0_read_fields(builder->text, f0_line_fields(line->text), names, count, line->values);
    if (quote != NOT_FOUND) {
        builder_fail(builder, (GeneSpan){quote, 1}, "this quote is not closed on its line");
        return false;
    }
    warn_of_fields(builder, line, count);
    for (size_t i = 0; i < count; i++) {
        line->numbers[i] = read_number(builder, &line->fields[i], &line->values[i]);
    }
    return !builder->failed;
}

static Vector3 vector_from(const Line *line, size_t first) {
    return (Vector3){line->numbers[first], line->numbers[first + 1], line->numbers[first + 2]};
}

// The index of one of the `count` elements so far. Any result will do once the builder has failed.
static size_t read_reference(Builder *builder, const Line *line, size_t field, size_t count,
                             const char *noun) {
    const double number = line->numbers[field];
    if (builder->failed) {
        return 0;
    }
    if (!line->values[field].given) {
        builder_fail(builder, line->text, "this line needs %s, the number of a %s",
                     line->fields[field].name, noun);
    } else if (number < 0 || number >= (double)count) {
        const GeneSpan at = line->values[field].text;
        diagnostic_hint(builder_fail(builder, at, "there is no %s %s", noun,
                                     gene_span_quote(builder->text, at).text),
                        "%ss count from 0, and the lines above this one make %zu", noun, count);
    }
    return builder->failed ? 0 : (size_t)number;
}

static void refuse_solid(Builder *builder, const Line *line, size_t shape) {
    if (line->numbers[shape] > 0) {
        diagnostic_hint(
            builder_fail(builder, line->values[shape].text, "solid shapes are not supported"),
            "a body of sticks has sh=0 throughout");
    }
}

static void add_part(Assembly *assembly, const Line *line) {
    refuse_solid(assembly->builder, line, PART_SHAPE);
    ModelPart *part = builder_add_part(assembly->builder, line->text);
    if (part != NULL) {
        *part = (ModelPart){
            .position = vector_from(line, PART_X),
            .axes = axes_turned(&AXES_UNTURNED, vector_from(line, PART_RX)),
            .density = line->numbers[PART_DENSITY],
            .friction = line->numbers[PART_FRICTION],
            .ingestion = line->numbers[PART_INGESTION],
            .assimilation = line->numbers[PART_ASSIMILATION],
            .drawn_size = line->numbers[PART_DRAWN_SIZE],
            .color = vector_from(line, PART_RED),
        };
        LIST_PUSH(&assembly->parts, (PartNote){.line = line->text, .group = assembly->parts.count});
    }
}

static void check_ends(Builder *builder, GeneSpan line, size_t first, size_t second) {
    if (!builder->failed && first == second) {
        builder_fail(builder, line, "this joint joins part %zu to itself", first);
    }
    for (size_t i = 0; i < builder->model->joints.count && !builder->failed; i++) {
        const ModelJoint *other = &builder->model->joints.items[i];
        if ((other->first == first && other->second == second) ||
            (other->first == second && other->second == first)) {
            builder_fail(builder, line, "joint %zu already joins parts %zu and %zu", i, first,
                         second);
        }
    }
}

static void apply_offset(Assembly *assembly, const Line *line, const ModelJoint *joint) {
    PartNote *notes = assembly->parts.items;
    if (notes[joint->second].is_committed) {
        diagnostic_hint(
            builder_fail(assembly->builder, line->text,
                         "this joint would move part %zu, which an earlier joint has fixed",
                         joint->second),
            "a joint that closes a ring has no dx, dy or dz");
        return;
    }
    notes[joint->first].is_committed = notes[joint->second].is_committed = true;
    ModelPart *parts = assembly->builder->model->parts.items;
    part_place(&parts[joint->second], &parts[joint->first], vector_from(line, JOINT_RX),
               vector_from(line, JOINT_DX));
}

static void merge_groups(Assembly *assembly, size_t first, size_t second) {
    PartNote *notes = assembly->parts.items;
    assert(notes != NULL); // the joint's references were checked
    const size_t kept = notes[first].group;
    const size_t merged = notes[second].group;
    for (size_t i = 0; i < assembly->parts.count; i++) {
        notes[i].group = notes[i].group == merged ? kept : notes[i].group;
    }
}

static void add_joint(Assembly *assembly, const Line *line) {
    Builder *builder = assembly->builder;
    refuse_solid(builder, line, JOINT_SHAPE);
    const size_t first = read_reference(builder, line, JOINT_FIRST, assembly->parts.count, "part");
    const size_t second =
        read_reference(builder, line, JOINT_SECOND, assembly->parts.count, "part");
    check_ends(builder, line->text, first, second);
    ModelJoint *joint = builder_add_joint(builder, line->text, first, second);
    if (joint == NULL) {
        return;
    }
    joint->stiffness = line->numbers[JOINT_STIFFNESS];
    joint->turning_stiffness = line->numbers[JOINT_TURNING_STIFFNESS];
    joint->stamina = line->numbers[JOINT_STAMINA];
    joint->color = vector_from(line, JOINT_RED);
    LIST_PUSH(&assembly->joint_lines, line->text);
    merge_groups(assembly, first, second);
    const F0Value *offset = &line->values[JOINT_DX];
    if (offset[0].given || offset[1].given || offset[2].given) {
        apply_offset(assembly, line, joint);
    }
}

static void warn_of_settings(Builder *builder, const ModelNeuron *neuron, GeneSpan settings) {
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    F0Entry entry = {0};
    while (neuron->class_id != CLASS_UNKNOWN && f0_next_entry(builder->text, &settings, &entry)) {
        bool is_known = !entry.is_named;
        for (size_t i = 0; !is_known && i < info->property_count; i++) {
            is_known = gene_span_is(builder->text, entry.name, info->properties[i].name);
        }
        if (!is_known) {
            const GeneSpan whole = gene_span(entry.name.start, gene_span_end(entry.value.text));
            builder_warn_of_property(builder, entry.name, whole, neuron);
        }
    }
}

static void read_settings(Builder *builder, ModelNeuron *neuron, GeneSpan settings) {
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    F0Value values[MOST_NEURON_PROPERTIES];
    f0_read_settings(builder->text, settings, neuron->class_id, values);
    warn_of_settings(builder, neuron, settings);
    for (size_t i = 0; i < info->property_count; i++) {
        const NeuronProperty *property = &info->properties[i];
        const F0Field field = {property->name, REAL, property->initial, property->low,
                               property->high};
        neuron->properties[i] = read_number(builder, &field, &values[i]);
    }
}

static void add_neuron(Assembly *assembly, const Line *line) {
    Builder *builder = assembly->builder;
    const Model *model = builder->model;
    const F0Details details =
        f0_details(builder->text, f0_details_field(builder->text, line->text).text);
    ModelNeuron *neuron = builder_add_neuron(builder, line->text, details.class_name);
    if (neuron == NULL) {
        return;
    }
    if (line->numbers[NEURON_PART] >= 0) {
        neuron->part = read_reference(builder, line, NEURON_PART, model->parts.count, "part");
    }
    if (line->numbers[NEURON_JOINT] >= 0) {
        neuron->joint = read_reference(builder, line, NEURON_JOINT, model->joints.count, "joint");
        neuron->part = NOT_FOUND;
    }
    read_settings(builder, neuron, details.settings);
    const NeuronHost host = neuron_class_info(neuron->class_id)->host;
    if (host != HOST_NONE && (host == HOST_PART ? neuron->part : neuron->joint) == NOT_FOUND) {
        builder_warn(builder, line->text, "a neuron of class %s belongs on a %s",
                     neuron->class_name,
                     host == HOST_PART ? "part, as in p=0" : "joint, as in j=0");
    }
}

static void add_connection(Assembly *assembly, const Line *line) {
    Builder *builder = assembly->builder;
    const size_t count = builder->model->neurons.count;
    const size_t to = read_reference(builder, line, CONNECTION_TO, count, "neuron");
    const size_t from = read_reference(builder, line, CONNECTION_FROM, count, "neuron");
    builder_connect(builder, (ModelConnection){.to = to,
                                               .from = from,
                                               .weight = line->numbers[CONNECTION_WEIGHT],
                                               .weight_text = line->values[CONNECTION_WEIGHT].text,
                                               .text = line->text});
}

static void set_energy(Assembly *assembly, const Line *line) {
    if (line->values[0].given) {
        assembly->builder->model->energy_factor = line->numbers[0];
    }
}

static void add_line(Assembly *assembly, GeneSpan text) {
    static const struct {
        const char *start;
        const F0Field *fields;
        size_t count;
        void (*add)(Assembly *assembly, const Line *line);
    } KINDS[] = {
        {"p:", PART, COUNT_OF(PART), add_part},
        {"j:", JOINT, COUNT_OF(JOINT), add_joint},
        {"n:", NEURON, COUNT_OF(NEURON), add_neuron},
        {"c:", CONNECTION, COUNT_OF(CONNECTION), add_connection},
        {"m:", WHOLE_MODEL, COUNT_OF(WHOLE_MODEL), set_energy},
    };
    Builder *builder = assembly->builder;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (string_starts_with(builder->text + text.start, KINDS[i].start)) {
            Line line = {.text = text, .fields = KINDS[i].fields};
            if (read_line(builder, &line, KINDS[i].count)) {
                KINDS[i].add(assembly, &line);
            }
            return;
        }
    }
    builder_fail(builder, text, "a line of f0 must begin with p:, j:, n:, c: or m:");
}

static void check_body(const Assembly *assembly) {
    Builder *builder = assembly->builder;
    const Model *model = builder->model;
    const PartNote *notes = assembly->parts.items;
    if (assembly->parts.count == 0) {
        diagnostic_hint(builder_fail(builder, (GeneSpan){0}, "the genotype has no part"),
                        "the simplest genotype in f0 is p:");
    }
    for (size_t i = 0; i < assembly->joint_lines.count && !builder->failed; i++) {
        const ModelJoint *joint = &model->joints.items[i];
        const double length = vector3_length(vector3_subtract(
            model->parts.items[joint->first].position, model->parts.items[joint->second].position));
        // Turning a joint of the greatest length may round it up.
        if (length > LONGEST_JOINT + 1e-9) {
            builder_fail(builder, assembly->joint_lines.items[i],
                         "a joint may be at most %d long, and this one is %s", LONGEST_JOINT,
                         number_rounded(length, 10).text);
        }
    }
    for (size_t i = 1; i < assembly->parts.count && !builder->failed; i++) {
        if (notes[i].group != notes[0].group) {
            builder_fail(builder, notes[i].line, "no joints connect part %zu with part 0", i);
        }
    }
}

static size_t element_count(const Model *model) {
    return model->parts.count + model->joints.count + model->neurons.count;
}

// After an error, keeps the later elements at their numbers. False if they cannot be judged.
static bool recover(Assembly *assembly, GeneSpan line, bool is_added) {
    Builder *builder = assembly->builder;
    const Model *model = builder->model;
    const char *start = builder->text + line.start;
    if (start[1] != ':' || strchr("pjncm", start[0]) == NULL || model->parts.count >= MOST_PARTS ||
        model->joints.count >= MOST_JOINTS || model->neurons.count >= MOST_NEURONS ||
        model->connections.count >= MOST_CONNECTIONS) {
        return false;
    }
    builder->failed = false;
    if (!is_added && start[0] == 'p') {
        add_part(assembly, &(Line){.text = line, .fields = PART});
    } else if (!is_added && start[0] == 'j') {
        builder_add_joint(builder, line, 0, 0);
    } else if (!is_added && start[0] == 'n') {
        builder_add_neuron(builder, line, (GeneSpan){0});
    }
    return true;
}

void f0_build(Builder *builder) {
    Assembly assembly = {.builder = builder};
    GeneSpan line = {0};
    size_t bad_lines = 0;
    for (size_t at = 0; bad_lines < MOST_BAD_LINES && f0_next_line(builder->text, &at, &line);) {
        const size_t before = element_count(builder->model);
        add_line(&assembly, line);
        bad_lines += builder->failed;
        if (builder->failed && !recover(&assembly, line, element_count(builder->model) > before)) {
            break;
        }
    }
    builder->failed = bad_lines > 0;
    if (!builder->failed) {
        check_body(&assembly);
    }
    LIST_FREE(&assembly.parts);
    LIST_FREE(&assembly.joint_lines);
}
