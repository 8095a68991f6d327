#include "viewer/sweep/study.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/registry.h"

#include <math.h>
#include <sys/stat.h>

bool study_recognise(const char *source) {
    struct stat status;
    return stat(source, &status) == 0 && S_ISDIR(status.st_mode) &&
           (world_type_find(source) == NULL || sweep_folder_recognise(source));
}

static StudyAxis axis_of(const Sweep *sweep, size_t index) {
    const SweepAxis *varied = &sweep->axes.items[index];
    StudyAxis axis = {.field = sweep_axis_field(sweep, index)};
    const FieldType type = axis.field->type;
    if (type == FIELD_REAL || type == FIELD_ANGLE || type == FIELD_INTEGER) {
        axis.numbers = NEW_ARRAY(double, varied->values.count);
    }
    for (size_t i = 0; i < varied->values.count; i++) {
        Text text = {0};
        field_format(axis.field, &varied->values.items[i], &text);
        LIST_PUSH(&axis.values, string_copy(text_string(&text)));
        text_free(&text);
        if (axis.numbers != NULL) {
            axis.numbers[i] = varied->values.items[i].number;
        }
    }
    return axis;
}

Study *study_open(const char *path, Diagnostics *diagnostics) {
    SweepFolder *folder = sweep_folder_open(path, diagnostics);
    if (folder == NULL) {
        return NULL;
    }
    Study *study = NEW(Study);
    *study = (Study){.folder = folder, .sweep = folder->sweep, .world = folder->sweep->base->world};
    for (size_t i = 0; i < study->sweep->axes.count; i++) {
        LIST_PUSH(&study->axes, axis_of(study->sweep, i));
    }
    for (size_t i = 0; i < sweep_measure_count(study->world); i++) {
        LIST_PUSH(&study->measures, *sweep_measure_field(study->world, i));
    }
    study->courses = NEW_ARRAY(Course *, sweep_measure_count(study->world));
    return study;
}

static void drop_courses(Study *study) {
    for (size_t measure = 0; measure < study->measures.count; measure++) {
        Course *courses = study->courses[measure];
        for (size_t run = 0; courses != NULL && run < sweep_run_count(study->sweep); run++) {
            LIST_FREE(&courses[run]);
        }
        free(courses);
        study->courses[measure] = NULL;
    }
}

void study_free(Study *study) {
    if (study == NULL) {
        return;
    }
    drop_courses(study);
    free(study->courses);
    for (size_t i = 0; i < study->axes.count; i++) {
        words_free(&study->axes.items[i].values);
        free(study->axes.items[i].numbers);
    }
    LIST_FREE(&study->axes);
    LIST_FREE(&study->measures);
    sweep_folder_free(study->folder);
    free(study);
}

const char *study_value(const Study *study, size_t combination, size_t axis) {
    return study->axes.items[axis].values.items[sweep_level(study->sweep, combination, axis)];
}

double study_final_value(const Study *study, size_t run, size_t measure) {
    const SweepResult *result = &study->folder->results[run];
    return result->state == SWEEP_RUN_DONE ? sweep_measure_of(&result->last, measure) : (double)NAN;
}

static void take_course(const Samples *samples, size_t measure, Course *course) {
    course->count = course->capacity = samples->count;
    RESIZE(course->items, samples->count);
    for (size_t i = 0; i < samples->count; i++) {
        course->items[i] =
            (CoursePoint){samples->items[i].tick, sweep_measure_of(&samples->items[i], measure)};
    }
}

bool study_read_courses(Study *study, const size_t *measures, size_t count,
                        Diagnostics *diagnostics) {
    bool has_all = true;
    for (size_t i = 0; i < count; i++) {
        has_all = has_all && study->courses[measures[i]] != NULL;
    }
    if (has_all) {
        return true;
    }
    const size_t runs = sweep_run_count(study->sweep);
    drop_courses(study);
    for (size_t i = 0; i < count; i++) {
        if (study->courses[measures[i]] == NULL) {
            study->courses[measures[i]] = NEW_ARRAY(Course, runs);
        }
    }
    Samples samples = {0};
    bool good = true;
    for (size_t run = 0; good && run < runs; run++) {
        if (study->folder->results[run].state == SWEEP_RUN_DONE) {
            good = sweep_folder_samples(study->folder, run, &samples, diagnostics);
            for (size_t i = 0; good && i < count; i++) {
                take_course(&samples, measures[i], &study->courses[measures[i]][run]);
            }
        }
    }
    LIST_FREE(&samples);
    if (!good) {
        drop_courses(study);
    }
    return good;
}

bool study_is_complete(const Study *study) {
    return sweep_folder_count(study->folder, SWEEP_RUN_DONE) == sweep_run_count(study->sweep);
}

void study_describe_progress(const Study *study, Text *out) {
    const size_t runs = sweep_run_count(study->sweep);
    const size_t done = sweep_folder_count(study->folder, SWEEP_RUN_DONE);
    const size_t failed = sweep_folder_count(study->folder, SWEEP_RUN_FAILED);
    if (done < runs) {
        text_printf(out, "%s of ", number_grouped((int64_t)done).text);
    }
    text_printf(out, "%s%s", number_counted((int64_t)runs, "run").text, done < runs ? " done" : "");
    if (failed > 0) {
        text_printf(out, ", %s failed", number_grouped((int64_t)failed).text);
    }
}
