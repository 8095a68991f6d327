#include "viewer/sweep/query.h"

#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "formats/figures/page/options.h"

#include <inttypes.h>

static size_t first_axis_but(const Study *study, size_t one, size_t other) {
    for (size_t axis = 0; axis < study->axes.count; axis++) {
        if (axis != one && axis != other) {
            return axis;
        }
    }
    return NOT_FOUND;
}

static FieldTable measures_of(const Study *study) {
    return (FieldTable){study->measures.items, study->measures.count, study->world->series.aliases};
}

SweepQuery query_default(const Study *study) {
    const Sweep *sweep = study->sweep;
    const size_t across = first_axis_but(study, NOT_FOUND, NOT_FOUND);
    SweepQuery query = {.measures = {sweep_headline(study->world)},
                        .measure_count = 1,
                        .reading = across != NOT_FOUND ? READING_LAST : READING_COURSE,
                        .mean_from = sweep->base->ticks / 2,
                        .across = across,
                        .lines = first_axis_but(study, across, NOT_FOUND)};
    for (size_t i = 0; i < sweep->measures.count && i < MOST_QUERY_MEASURES; i++) {
        query.measures[i] = sweep->measures.items[i];
        query.measure_count = i + 1;
    }
    return query;
}

void query_set_reading(const Study *study, SweepQuery *query, Reading reading) {
    query->reading = reading;
    if (reading == READING_COURSE && query->across != NOT_FOUND) {
        query->lines = query->across;
        query->across = NOT_FOUND;
    } else if (reading != READING_COURSE && query->across == NOT_FOUND) {
        query->across =
            query->lines != NOT_FOUND ? query->lines : first_axis_but(study, NOT_FOUND, NOT_FOUND);
        query->lines = first_axis_but(study, query->across, NOT_FOUND);
    }
}

bool query_holds(const SweepQuery *query, size_t axis) {
    return axis != query->across && axis != query->lines;
}

size_t combination_with(const Study *study, size_t combination, size_t axis, size_t level) {
    size_t result = 0;
    for (size_t i = 0; i < study->axes.count; i++) {
        result = result * study->axes.items[i].values.count +
                 (i == axis ? level : sweep_level(study->sweep, combination, i));
    }
    return result;
}

static bool read_measures(const Study *study, const char *names, SweepQuery *query,
                          Diagnostics *diagnostics) {
    const FieldTable measures = measures_of(study);
    for (const char *rest = names;; rest++) {
        if (query->measure_count == MOST_QUERY_MEASURES) {
            diagnose_error(diagnostics, "--chart takes at most %d series of a sweep",
                           MOST_QUERY_MEASURES);
            return false;
        }
        const size_t length = strcspn(rest, ",");
        char *name = string_copy_bytes(rest, length);
        const size_t measure = fields_require(&measures, name, "series", diagnostics);
        free(name);
        if (measure == NOT_FOUND) {
            return false;
        }
        query->measures[query->measure_count++] = measure;
        rest += length;
        if (*rest == '\0') {
            return true;
        }
    }
}

static void hint_at_words(Diagnostic *error, const char *lead, const Words *words) {
    enum { MOST_LISTED = 12 };
    Text list = {0};
    for (size_t i = 0; i < words->count && i < MOST_LISTED; i++) {
        text_printf(&list, "%s%s", i > 0 ? ", " : "", words->items[i]);
    }
    diagnostic_hint(error, "%s %s%s", lead, words->count > 0 ? text_string(&list) : "nothing",
                    words->count > MOST_LISTED ? ", ..." : "");
    text_free(&list);
}

static bool read_axis(const Study *study, const char *option, const char *name, size_t *axis,
                      Diagnostics *diagnostics) {
    const FieldTable *parameters = &study->world->parameters;
    const size_t parameter = fields_find(parameters, name);
    for (size_t i = 0; parameter != NOT_FOUND && i < study->axes.count; i++) {
        if (study->axes.items[i].field == &parameters->fields[parameter]) {
            *axis = i;
            return true;
        }
    }
    Words names = {0};
    for (size_t i = 0; i < study->axes.count; i++) {
        LIST_PUSH(&names, string_copy(study->axes.items[i].field->name));
    }
    hint_at_words(diagnose_error(diagnostics, "--%s: the sweep does not vary \"%s\"", option, name),
                  "it varies", &names);
    words_free(&names);
    return false;
}

// By value, so that 0.50 finds 0.5.
static size_t find_level(const StudyAxis *axis, const char *text, Diagnostics *diagnostics) {
    Value wanted = {0};
    Value value = {0};
    size_t level = NOT_FOUND;
    if (field_parse(axis->field, text, &wanted, diagnostics)) {
        for (size_t i = 0; level == NOT_FOUND && i < axis->values.count; i++) {
            if (field_parse(axis->field, axis->values.items[i], &value, diagnostics) &&
                value_equal(&value, &wanted)) {
                level = i;
            }
        }
        if (level == NOT_FOUND) {
            hint_at_words(
                diagnose_error(diagnostics, "--where: no run has %s=%s", axis->field->name, text),
                "its values are", &axis->values);
        }
    }
    value_free(&wanted);
    value_free(&value);
    return level;
}

// `fixed` has a flag for each axis.
static bool read_where(const Study *study, const char *setting, SweepQuery *query, bool *fixed,
                       Diagnostics *diagnostics) {
    const char *equals = strchr(setting, '=');
    if (equals == NULL) {
        diagnose_error(diagnostics, "--where takes NAME=VALUE, and not \"%s\"", setting);
        return false;
    }
    char *name = string_copy_bytes(setting, (size_t)(equals - setting));
    size_t axis = 0;
    const size_t level = read_axis(study, "where", name, &axis, diagnostics)
                             ? find_level(&study->axes.items[axis], equals + 1, diagnostics)
                             : NOT_FOUND;
    free(name);
    if (level != NOT_FOUND) {
        query->held = combination_with(study, query->held, axis, level);
        fixed[axis] = true;
    }
    return level != NOT_FOUND;
}

// Without a name, it takes the first axis that has no part yet.
static bool assign_axis(const Study *study, const char *option, const char *name, bool *taken,
                        size_t *axis, Diagnostics *diagnostics) {
    *axis = NOT_FOUND;
    for (size_t i = study->axes.count; name == NULL && i-- > 0;) {
        *axis = taken[i] ? *axis : i;
    }
    if (name != NULL && !read_axis(study, option, name, axis, diagnostics)) {
        return false;
    }
    if (name != NULL && taken[*axis]) {
        diagnose_error(diagnostics, "only one of --across, --lines and --where can name %s", name);
        return false;
    }
    if (*axis != NOT_FOUND) {
        taken[*axis] = true;
    }
    return true;
}

static bool read_axes(const Study *study, const Arguments *arguments, SweepQuery *query,
                      Diagnostics *diagnostics) {
    const char *across = arguments_text(arguments, "across");
    const char *lines = arguments_text(arguments, "lines");
    const bool is_course = across != NULL && string_equal_loosely(across, "tick");
    bool *taken = NEW_ARRAY(bool, study->axes.count);
    bool good = true;
    const char *setting = NULL;
    for (size_t at = 0; good && (setting = arguments_next(arguments, "where", &at)) != NULL;) {
        good = read_where(study, setting, query, taken, diagnostics);
    }
    query->across = NOT_FOUND;
    good =
        good &&
        (lines == NULL || assign_axis(study, "lines", lines, taken, &query->lines, diagnostics)) &&
        (is_course || assign_axis(study, "across", across, taken, &query->across, diagnostics)) &&
        (lines != NULL || assign_axis(study, "lines", NULL, taken, &query->lines, diagnostics));
    query->reading = query->across == NOT_FOUND ? READING_COURSE : READING_LAST;
    free(taken);
    return good;
}

static bool read_mean_from(const Study *study, int64_t tick, SweepQuery *query,
                           Diagnostics *diagnostics) {
    if (query->reading == READING_COURSE) {
        diagnose_error(diagnostics,
                       "--mean-from needs a varied parameter across, and not the tick");
        return false;
    }
    if (tick > study->sweep->base->ticks) {
        diagnose_error(diagnostics, "--mean-from %" PRId64 " is after the last tick, %" PRId64,
                       tick, study->sweep->base->ticks);
        return false;
    }
    query->reading = READING_MEAN;
    query->mean_from = tick;
    return true;
}

bool query_read(const Study *study, const Arguments *arguments, SweepQuery *query,
                Diagnostics *diagnostics) {
    *query = query_default(study);
    query->measure_count = arguments_has(arguments, "chart") ? 0 : query->measure_count;
    const char *names = NULL;
    for (size_t at = 0; (names = arguments_next(arguments, "chart", &at)) != NULL;) {
        if (!read_measures(study, names, query, diagnostics)) {
            return false;
        }
    }
    return read_axes(study, arguments, query, diagnostics) &&
           (!arguments_has(arguments, "mean-from") ||
            read_mean_from(study, arguments_integer(arguments, "mean-from", 0), query,
                           diagnostics));
}

void query_append_options(const Study *study, const SweepQuery *query, Text *out) {
    for (size_t i = 0; i < query->measure_count; i++) {
        text_printf(out, "%s%s", i == 0 ? " --chart " : ",",
                    study->measures.items[query->measures[i]].name);
    }
    text_printf(out, " --across %s",
                query->across != NOT_FOUND ? study->axes.items[query->across].field->name : "tick");
    if (query->lines != NOT_FOUND) {
        text_printf(out, " --lines %s", study->axes.items[query->lines].field->name);
    }
    for (size_t i = 0; i < study->axes.count; i++) {
        const StudyAxis *axis = &study->axes.items[i];
        if (query_holds(query, i)) {
            char *setting =
                string_printf("%s=%s", axis->field->name, study_value(study, query->held, i));
            text_append(out, " --where");
            shell_word_append(out, setting);
            free(setting);
        }
    }
    if (query->reading == READING_MEAN) {
        text_printf(out, " --mean-from %" PRId64, query->mean_from);
    }
}

uint64_t query_version(const SweepQuery *query) {
    const uint64_t parts[] = {query->reading, (uint64_t)query->mean_from, query->across,
                              query->lines, query->held};
    uint64_t version = 1;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        version = hash_integer(version, parts[i]);
    }
    for (size_t i = 0; i < query->measure_count; i++) {
        version = hash_integer(version, query->measures[i]);
    }
    return version;
}
