#include "formats/sweep/sweep_file.h"

#include "core/run/trials/sweep_values.h"
#include "formats/experiment_file.h"
#include "formats/experiment_reading.h"
#include "formats/framsticks/sim.h"
#include "formats/xml/sweep_xml.h"

Sweep *sweep_from_document(const XmlDocument *document, Experiment *base) {
    Sweep *sweep = sweep_new(base);
    if (document != NULL) {
        Diagnostics told_with_the_experiment = {0};
        XmlReader reader = xml_reader(document, &told_with_the_experiment);
        sweep_xml_read(&reader, sweep);
        diagnostics_free(&told_with_the_experiment);
    }
    return sweep;
}

Sweep *sweep_from_source(const char *source, Diagnostics *diagnostics) {
    if (!experiment_source_is_file(source)) {
        Experiment *base = experiment_from_source(source, diagnostics);
        return base != NULL ? sweep_new(base) : NULL;
    }
    const ParsedFile parsed = parsed_file_open(source, diagnostics);
    Experiment *base = experiment_from_parsed(parsed, experiment_load_creatures, diagnostics);
    Sweep *sweep = base != NULL ? sweep_from_document(parsed.document, base) : NULL;
    parsed_file_free(parsed);
    return sweep;
}

// What stands before the "=". The caller frees.
static char *name_in(const char *argument) {
    char *typed = string_copy_bytes(argument, strcspn(argument, "="));
    char *name = typed_trimmed(typed);
    free(typed);
    return name;
}

static bool is_from_option(const SweepAxis *axis) {
    return axis->place.line == 0;
}

static size_t require_varied(const Sweep *sweep, const char *argument, Diagnostics *diagnostics) {
    if (strchr(argument, '=') == NULL) {
        diagnose_error(diagnostics, "write NAME=A,B,C or NAME=FROM:TO:STEP");
        return NOT_FOUND;
    }
    char *name = name_in(argument);
    size_t parameter = parameter_require(sweep->base->world, name, diagnostics);
    const size_t axis = sweep_find_axis(sweep, parameter);
    if (parameter == NOT_FOUND && string_equal_loosely(name, "seed")) {
        diagnostic_hint(&diagnostics->items[diagnostics->count - 1],
                        "--seeds N runs N seeds, from --seed on");
    } else if (axis != NOT_FOUND && is_from_option(&sweep->axes.items[axis])) {
        diagnostic_hint(diagnose_error(diagnostics, "%s is varied twice", name),
                        "list all its values in one --vary");
        parameter = NOT_FOUND;
    }
    free(name);
    return parameter;
}

bool sweep_apply_vary(Sweep *sweep, const char *argument, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    SweepAxis axis = {.parameter = require_varied(sweep, argument, diagnostics),
                      .place.file = string_printf("--vary %s", argument)};
    const bool is_read = axis.parameter != NOT_FOUND &&
                         sweep_values_parse(&sweep->base->world->parameters.fields[axis.parameter],
                                            strchr(argument, '=') + 1, &axis, diagnostics);
    diagnostics_name_file(diagnostics, first, axis.place.file);
    const size_t old = sweep_find_axis(sweep, axis.parameter);
    if (!is_read) {
        sweep_axis_free(&axis);
    } else if (old != NOT_FOUND) {
        sweep_axis_free(&sweep->axes.items[old]);
        sweep->axes.items[old] = axis;
    } else {
        LIST_PUSH(&sweep->axes, axis);
    }
    return is_read;
}

bool sweep_apply_set(Sweep *sweep, const char *argument, Diagnostics *diagnostics) {
    if (!experiment_apply_set(sweep->base, argument, diagnostics)) {
        return false;
    }
    char *name = name_in(argument);
    const size_t axis = sweep_find_axis(sweep, fields_find(&sweep->base->world->parameters, name));
    const bool conflicts = axis != NOT_FOUND && is_from_option(&sweep->axes.items[axis]);
    if (conflicts) {
        diagnose_error(diagnostics, "%s is both set with --set and varied with --vary", name);
    } else if (axis != NOT_FOUND) {
        sweep_axis_free(&sweep->axes.items[axis]);
        LIST_REMOVE(&sweep->axes, axis);
    }
    free(name);
    return !conflicts;
}
