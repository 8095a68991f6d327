#include "tests/support/recordings.h"

#include "formats/recording/recorder.h"

#include <sqlite3.h>

Experiment *small_experiment(const WorldType *world, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world);
    experiment->seed = seed;
    experiment_set(experiment, "sample-every", "50", &diagnostics);
    for (int64_t tick = 0; tick <= 70; tick += 70) {
        Intervention addition = intervention_new(INTERVENTION_ADD, tick);
        addition.genome = world->genome.sample();
        experiment_add(experiment, addition);
    }
    experiment_finish(experiment, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return experiment;
}

static void step_and_close(Recorder *recorder, int64_t ticks, Diagnostics *diagnostics) {
    assert_no_diagnostics(diagnostics);
    for (int64_t i = 0; i < ticks; i++) {
        recorder_step(recorder, diagnostics);
    }
    recorder_close(recorder, diagnostics);
    assert_no_diagnostics(diagnostics);
}

void record_ticks(const char *path, const Experiment *experiment, int64_t ticks) {
    Diagnostics diagnostics = {0};
    step_and_close(recorder_create(path, experiment, 1, true, &diagnostics), ticks, &diagnostics);
}

void resume_ticks(const char *path, int64_t ticks) {
    Diagnostics diagnostics = {0};
    step_and_close(recorder_resume(path, 1, &diagnostics), ticks, &diagnostics);
}

static int append_row(void *rows, int count, char **cells, char **names) {
    (void)names;
    for (int i = 0; i < count; i++) {
        text_printf(rows, "%s%c", cells[i] != NULL ? cells[i] : "", i + 1 < count ? '|' : '\n');
    }
    return 0;
}

char *sql_rows(const char *path, const char *sql) {
    sqlite3 *connection = NULL;
    Text rows = {0};
    if (sqlite3_open(path, &connection) != SQLITE_OK ||
        sqlite3_exec(connection, sql, append_row, &rows, NULL) != SQLITE_OK) {
        check_fail(__FILE__, __LINE__, "%s: %s", sql, sqlite3_errmsg(connection));
    }
    sqlite3_close(connection);
    return text_release(&rows);
}

void check_rows(const char *path, const char *sql, const char *expected, const char *file,
                int line) {
    char *rows = sql_rows(path, sql);
    if (!string_equal(rows, expected)) {
        check_fail(file, line, "%s gave\n%sand not\n%s", sql, rows, expected);
    }
    free(rows);
}
