#include "formats/xml/sweep_xml.h"

#include "core/run/trials/sweep_values.h"
#include "formats/framsticks/sim.h"
#include "formats/xml/experiment_xml.h"

enum { VARY_NAME, VARY_VALUES };

static const Field SWEEP[] = {{"seeds", FIELD_INTEGER, .low = 1, .high = MOST_SWEEP_RUNS,
                               .required = true,
                               .help = "runs of each combination, from the experiment's seed up"}};
static const Field VARY[] = {
    [VARY_NAME] = {"name", FIELD_TEXT, .text_form = TEXT_TRIMMED, .required = true,
                   .help = "the parameter"},
    [VARY_VALUES] = {"values", FIELD_TEXT, .required = true, .help = "A,B,C or FROM:TO:STEP"}};
static const Field MEASURE[] = {
    {"name", FIELD_TEXT, .text_form = TEXT_TRIMMED, .required = true, .help = "the series"}};

const RecordKind SWEEP_ELEMENT = {"sweep", "the runs that `biotope sweep` makes of the experiment",
                                  .genes = FIELD_TABLE(SWEEP)};
const RecordKind VARY_ELEMENT = {"vary", "tries each of these values of a parameter",
                                 .genes = FIELD_TABLE(VARY)};
const RecordKind MEASURE_ELEMENT = {"measure", "a series whose means are shown first",
                                    .genes = FIELD_TABLE(MEASURE)};

static void blame_from(XmlReader *reader, size_t first, size_t element, const char *attribute) {
    for (size_t i = first; i < reader->diagnostics->count; i++) {
        xml_place_attribute(reader->document, &reader->diagnostics->items[i], element, NULL,
                            attribute);
    }
}

static void read_axis(XmlReader *reader, size_t element, const Value *values, Sweep *sweep) {
    const WorldType *world = sweep->base->world;
    Diagnostics *diagnostics = reader->diagnostics;
    const size_t first = diagnostics->count;
    SweepAxis axis = {.parameter =
                          parameter_require(world, value_text(&values[VARY_NAME]), diagnostics)};
    if (axis.parameter != NOT_FOUND && sweep_find_axis(sweep, axis.parameter) != NOT_FOUND) {
        diagnostic_hint(diagnose_error(diagnostics, "%s is varied twice",
                                       world->parameters.fields[axis.parameter].name),
                        "list all its values in one <vary>");
    }
    if (axis.parameter == NOT_FOUND || diagnostics_failed(diagnostics, first)) {
        blame_from(reader, first, element, "name");
        return;
    }
    sweep_values_parse(&world->parameters.fields[axis.parameter], value_text(&values[VARY_VALUES]),
                       &axis, diagnostics);
    blame_from(reader, first, element, "values");
    axis.place = file_place_take(
        xml_place_attribute(reader->document, &(Diagnostic){0}, element, NULL, "values"));
    LIST_PUSH(&sweep->axes, axis);
}

static void read_child(XmlReader *reader, size_t element, Sweep *sweep) {
    const size_t choice = xml_choose_element(
        reader, element, (const char *const[]){VARY_ELEMENT.name, MEASURE_ELEMENT.name, NULL});
    if (choice == NOT_FOUND) {
        return;
    }
    const bool is_vary = choice == 0;
    const FieldTable *table = is_vary ? &VARY_ELEMENT.genes : &MEASURE_ELEMENT.genes;
    Value *values = xml_read_values(reader, element, table);
    xml_refuse_children(reader, element);
    if (is_vary && values[VARY_NAME].given && values[VARY_VALUES].given) {
        read_axis(reader, element, values, sweep);
    } else if (!is_vary && values[0].given) {
        const size_t first = reader->diagnostics->count;
        sweep_add_measure(sweep, value_text(&values[0]), reader->diagnostics);
        blame_from(reader, first, element, "name");
    }
    values_free(values, table->count);
}

void sweep_xml_read(XmlReader *reader, Sweep *sweep) {
    bool has_one = false;
    FOR_EACH_XML_CHILD(element, reader->document, 0) {
        if (!xml_is(reader->document, element, SWEEP_ELEMENT.name)) {
            continue;
        }
        if (has_one) {
            Diagnostic *error =
                diagnose_error(reader->diagnostics, "an experiment has only one <sweep>");
            diagnostic_hint(xml_place_element(reader->document, error, element),
                            "put every <vary> in the first");
            continue;
        }
        has_one = true;
        Value *values = xml_read_values(reader, element, &SWEEP_ELEMENT.genes);
        sweep->seeds = (size_t)values[0].number;
        values_free(values, SWEEP_ELEMENT.genes.count);
        FOR_EACH_XML_CHILD(child, reader->document, element) {
            read_child(reader, child, sweep);
        }
    }
}

void sweep_xml_tags(const Sweep *sweep, bool with_measures, Tags *tags) {
    experiment_xml_given_tags(sweep->base, tags);
    tag_add_value(tags_add(tags, SWEEP_ELEMENT.name, 1), &SWEEP[0],
                  &(Value){.number = (double)sweep->seeds});
    for (size_t i = 0; i < sweep->axes.count; i++) {
        Text values = {0};
        sweep_values_format(sweep_axis_field(sweep, i), &sweep->axes.items[i], &values);
        Tag *tag = tags_add(tags, VARY_ELEMENT.name, 2);
        tag_add(tag, VARY[VARY_NAME].name, sweep_axis_field(sweep, i)->name);
        tag_add(tag, VARY[VARY_VALUES].name, text_string(&values));
        text_free(&values);
    }
    for (size_t i = 0; with_measures && i < sweep->measures.count; i++) {
        tag_add(tags_add(tags, MEASURE_ELEMENT.name, 2), MEASURE[0].name,
                sweep_measure_field(sweep->base->world, sweep->measures.items[i])->name);
    }
}
