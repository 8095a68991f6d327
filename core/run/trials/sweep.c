#include "core/run/trials/sweep.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

#include <inttypes.h>

enum { MOST_MESSAGES = 10 };

static const Field COUNTS[SWEEP_FIRST_SERIES] = {
    [SWEEP_TICK] = {"tick", FIELD_INTEGER, .help = "how long the run lasted"},
    [SWEEP_ALIVE] = {"alive", FIELD_INTEGER, .help = "living creatures"},
    [SWEEP_BIRTHS] = {"births", FIELD_INTEGER, .help = "births so far, with the founders"},
    [SWEEP_DEATHS] = {"deaths", FIELD_INTEGER, .help = "deaths so far"},
    [SWEEP_MUTATIONS] = {"mutations", FIELD_INTEGER, .help = "mutations so far"},
};

Sweep *sweep_new(Experiment *base) {
    Sweep *sweep = NEW(Sweep);
    sweep->base = base;
    return sweep;
}

void sweep_axis_free(SweepAxis *axis) {
    for (size_t i = 0; i < axis->values.count; i++) {
        value_free(&axis->values.items[i]);
    }
    LIST_FREE(&axis->values);
    file_place_free(&axis->place);
}

void sweep_free(Sweep *sweep) {
    if (sweep == NULL) {
        return;
    }
    for (size_t i = 0; i < sweep->axes.count; i++) {
        sweep_axis_free(&sweep->axes.items[i]);
    }
    LIST_FREE(&sweep->axes);
    LIST_FREE(&sweep->measures);
    experiment_free(sweep->base);
    free(sweep);
}

size_t sweep_find_axis(const Sweep *sweep, size_t parameter) {
    for (size_t i = 0; i < sweep->axes.count; i++) {
        if (sweep->axes.items[i].parameter == parameter) {
            return i;
        }
    }
    return NOT_FOUND;
}

size_t sweep_combination_count(const Sweep *sweep) {
    size_t count = 1;
    for (size_t i = 0; i < sweep->axes.count; i++) {
        count *= sweep->axes.items[i].values.count;
    }
    return count;
}

size_t sweep_run_count(const Sweep *sweep) {
    return sweep_combination_count(sweep) * sweep->seeds;
}

uint64_t sweep_seed(const Sweep *sweep, size_t run) {
    return sweep->base->seed + run % sweep->seeds;
}

const Field *sweep_axis_field(const Sweep *sweep, size_t axis) {
    return &sweep->base->world->parameters.fields[sweep->axes.items[axis].parameter];
}

size_t sweep_level(const Sweep *sweep, size_t combination, size_t axis) {
    for (size_t later = axis + 1; later < sweep->axes.count; later++) {
        combination /= sweep->axes.items[later].values.count;
    }
    return combination % sweep->axes.items[axis].values.count;
}

const Value *sweep_axis_value(const Sweep *sweep, size_t combination, size_t axis) {
    return &sweep->axes.items[axis].values.items[sweep_level(sweep, combination, axis)];
}

static Experiment *combine(const Sweep *sweep, size_t combination, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_copy(sweep->base);
    for (size_t i = 0; i < sweep->axes.count; i++) {
        const SweepAxis *axis = &sweep->axes.items[i];
        value_free(&experiment->parameters[axis->parameter]);
        experiment->parameters[axis->parameter] =
            value_copy(sweep_axis_value(sweep, combination, i));
        file_place_free(&experiment->parameter_places[axis->parameter]);
        experiment->parameter_places[axis->parameter] = file_place_copy(&axis->place);
    }
    experiment_finish(experiment, diagnostics);
    return experiment;
}

Experiment *sweep_experiment(const Sweep *sweep, size_t run) {
    Diagnostics told_before = {0};
    Experiment *experiment = combine(sweep, run / sweep->seeds, &told_before);
    diagnostics_free(&told_before);
    experiment->seed = sweep_seed(sweep, run);
    return experiment;
}

void sweep_describe_combination(const Sweep *sweep, size_t combination, Text *out) {
    for (size_t i = 0; i < sweep->axes.count; i++) {
        text_printf(out, "%s%s=", i > 0 ? " " : "", sweep_axis_field(sweep, i)->name);
        field_format(sweep_axis_field(sweep, i), sweep_axis_value(sweep, combination, i), out);
    }
}

void sweep_describe_run(const Sweep *sweep, size_t run, Text *out) {
    text_printf(out, "run %zu (", run + 1);
    sweep_describe_combination(sweep, run / sweep->seeds, out);
    text_printf(out, "%sseed=%" PRIu64 ")", sweep->axes.count > 0 ? " " : "",
                sweep_seed(sweep, run));
}

static bool check_size(const Sweep *sweep, Diagnostics *diagnostics) {
    double runs = (double)sweep->seeds;
    for (size_t i = 0; i < sweep->axes.count; i++) {
        runs *= (double)sweep->axes.items[i].values.count;
    }
    if (sweep->seeds == 0) {
        diagnose_error(diagnostics, "the sweep does not say how many seeds to run");
    } else if (runs > MOST_SWEEP_RUNS) {
        diagnose_error(diagnostics, "the sweep has %s runs, and the limit is %s",
                       (runs < 1e15 ? number_grouped((int64_t)runs) : number_rounded(runs, 3)).text,
                       number_grouped(MOST_SWEEP_RUNS).text);
    } else if (sweep->base->seed > UINT64_MAX - (sweep->seeds - 1)) {
        diagnose_error(diagnostics, "%zu seeds from %" PRIu64 " on go past the largest seed",
                       sweep->seeds, sweep->base->seed);
    } else {
        return true;
    }
    return false;
}

// Many combinations share a mistake, and it is told of the first.
static void tell_what_is_new(const Sweep *sweep, size_t combination, Diagnostics *found,
                             Diagnostics *told, size_t first) {
    for (size_t i = 0; i < found->count; i++) {
        Diagnostic *entry = &found->items[i];
        const bool is_first_error =
            entry->severity == SEVERITY_ERROR && !diagnostics_failed(told, first);
        bool is_new = told->count < first + MOST_MESSAGES || is_first_error;
        for (size_t j = first; is_new && j < told->count; j++) {
            is_new = !string_starts_with(told->items[j].message, entry->message);
        }
        if (!is_new) {
            continue;
        }
        if (sweep->axes.count > 0) {
            Text message = {0};
            text_printf(&message, "%s (with ", entry->message);
            sweep_describe_combination(sweep, combination, &message);
            text_append_char(&message, ')');
            free(entry->message);
            entry->message = text_release(&message);
        }
        LIST_PUSH(told, *entry);
        *entry = (Diagnostic){0};
    }
    diagnostics_free(found);
}

bool sweep_finish(Sweep *sweep, Diagnostics *diagnostics) {
    if (!check_size(sweep, diagnostics)) {
        return false;
    }
    const size_t first = diagnostics->count;
    const FieldTable *table = &sweep->base->world->parameters;
    Diagnostics found = {0};
    Experiment *model = combine(sweep, 0, &found);
    tell_what_is_new(sweep, 0, &found, diagnostics, first);
    bool *differs = NEW_ARRAY(bool, table->count);
    for (size_t combination = 1; combination < sweep_combination_count(sweep); combination++) {
        Experiment *other = combine(sweep, combination, &found);
        tell_what_is_new(sweep, combination, &found, diagnostics, first);
        for (size_t i = 0; i < table->count; i++) {
            differs[i] |= !value_equal(&model->parameters[i], &other->parameters[i]);
        }
        experiment_free(other);
    }
    for (size_t i = 0; i < table->count; i++) {
        const bool is_fixed = !differs[i] && sweep_find_axis(sweep, i) == NOT_FOUND;
        Value *value = &sweep->base->parameters[i];
        value_free(value);
        *value = is_fixed ? value_copy(&model->parameters[i]) : value_default(&table->fields[i]);
        value->given = is_fixed;
    }
    free(differs);
    experiment_free(model);
    return !diagnostics_failed(diagnostics, first);
}

size_t sweep_measure_count(const WorldType *world) {
    return SWEEP_FIRST_SERIES + world->series.count;
}

const Field *sweep_measure_field(const WorldType *world, size_t measure) {
    return measure < SWEEP_FIRST_SERIES ? &COUNTS[measure]
                                        : &world->series.fields[measure - SWEEP_FIRST_SERIES];
}

size_t sweep_headline(const WorldType *world) {
    return world->headline != NULL
               ? SWEEP_FIRST_SERIES + fields_find(&world->series, world->headline)
               : SWEEP_ALIVE;
}

bool sweep_add_measure(Sweep *sweep, const char *name, Diagnostics *diagnostics) {
    const WorldType *world = sweep->base->world;
    Field fields[SWEEP_FIRST_SERIES + MOST_SERIES];
    const FieldTable table = {fields, sweep_measure_count(world), world->series.aliases};
    for (size_t i = 0; i < table.count; i++) {
        fields[i] = *sweep_measure_field(world, i);
    }
    const size_t measure = fields_require(&table, name, "series", diagnostics);
    bool is_new = measure != NOT_FOUND;
    for (size_t i = 0; i < sweep->measures.count; i++) {
        is_new = is_new && sweep->measures.items[i] != measure;
    }
    if (is_new) {
        LIST_PUSH(&sweep->measures, measure);
    }
    return measure != NOT_FOUND;
}
