#include "formats/recording/description.h"

#include "formats/disk/files.h"
#include "formats/experiment_file.h"
#include "formats/recording/defences.h"
#include "formats/recording/maker.h"
#include "formats/recording/schema.h"

#include <inttypes.h>

typedef void Check(Recording *recording);

// Returns whether it passed. The task in hand goes on either way.
static bool run_check(Recording *recording, Check *check, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    const Task task = database_interrupt_task(database, diagnostics);
    check(recording);
    const bool passed = database_end_task(database);
    database_resume_task(database, task);
    return passed;
}

// A writer may have changed the experiment since it was read, and the tables with it.
static bool is_current(Recording *recording) {
    Query row = query_new(&recording->database, "SELECT 1 FROM stored_experiment WHERE xml = ?");
    query_bind_text(&row, recording->experiment_text);
    return query_next(&row);
}

static void disagree(Recording *recording, const char *table, const char *place) {
    if (is_current(recording)) {
        database_damaged(&recording->database,
                         "its experiment and its view \"%s\" disagree about %s", table, place);
    }
}

static void check_run(Recording *recording) {
    char *seed = string_printf("%" PRIu64, recording->experiment->seed);
    Query row = query_new(&recording->database, "SELECT world = ?, seed = ? FROM stored_run");
    query_bind_text(&row, recording->experiment->world->name);
    query_bind_text(&row, seed);
    if (!query_next(&row) || query_integer(&row) == 0) {
        disagree(recording, "run", "the world");
    } else if (query_integer(&row) == 0) {
        disagree(recording, "run", "the seed");
    }
    free(seed);
}

static void check_parameters(Recording *recording) {
    const FieldTable *parameters = &recording->experiment->world->parameters;
    const bool is_earlier = maker_compare(recording) < 0;
    const size_t odd =
        schema_odd_parameter(&recording->database, recording->experiment, is_earlier);
    if (odd != NOT_FOUND) {
        disagree(recording, "parameters",
                 odd < parameters->count ? parameters->fields[odd].name : "the rows");
    }
}

static void check_interventions(Recording *recording) {
    const size_t odd = schema_odd_intervention(&recording->database, recording->experiment);
    if (odd != NOT_FOUND) {
        char *place = string_printf("row %zu", odd + 1);
        disagree(recording, "interventions", place);
        free(place);
    }
}

static size_t check_tables(Recording *recording, Diagnostics *diagnostics) {
    static Check *const CHECKS[] = {check_run, check_parameters, check_interventions};
    size_t faults = 0;
    // A later Biotope's may have rows that are unknown here.
    for (size_t i = 0; i < COUNT_OF(CHECKS) && maker_compare(recording) <= 0; i++) {
        faults += !run_check(recording, CHECKS[i], diagnostics);
    }
    return faults;
}

static void check_spare(Recording *recording) {
    Query row =
        query_new(&recording->database,
                  "SELECT 1 FROM stored_experiment JOIN stored_spare_experiment USING (xml)");
    if (!query_next(&row)) {
        database_damaged(&recording->database,
                         "the spare copy of its experiment is lost, or differs from the first");
    }
}

size_t description_audit(Recording *recording, Diagnostics *diagnostics) {
    const size_t faults = check_tables(recording, diagnostics);
    return faults + !run_check(recording, check_spare, diagnostics);
}

bool description_has_rival(Recording *recording) {
    Database *database = &recording->database;
    Diagnostics unheard = {0};
    const Task task = database_interrupt_task(database, &unheard);
    Query row = query_new(database, "SELECT xml FROM stored_spare_experiment WHERE xml != ?");
    query_bind_text(&row, recording->experiment_text);
    Experiment *rival = NULL;
    if (query_next_within(&row, LARGEST_FILE)) {
        size_t length = 0;
        const char *xml = query_bytes(&row, &length);
        rival = experiment_from_xml(database->path, xml, length, &unheard);
    }
    const bool found = rival != NULL;
    experiment_free(rival);
    database_end_task(database);
    database_resume_task(database, task);
    diagnostics_free(&unheard);
    return found;
}

static size_t count_doubts(Recording *recording) {
    Diagnostics unheard = {0};
    const size_t faults = check_tables(recording, &unheard);
    diagnostics_free(&unheard);
    const RecordingSummary *summary = &recording->summary;
    return faults + (summary->finished && summary->last_tick != recording->experiment->ticks);
}

Preference description_prefer(Recording *first, Recording *second) {
    if (string_equal(first->experiment_text, second->experiment_text)) {
        return PREFER_EITHER;
    }
    const size_t doubts[] = {count_doubts(first), count_doubts(second)};
    return doubts[0] < doubts[1]   ? PREFER_FIRST
           : doubts[1] < doubts[0] ? PREFER_SECOND
                                   : PREFER_NEITHER;
}
