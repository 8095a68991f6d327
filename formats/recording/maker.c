#include "formats/recording/maker.h"

#include "core/base/version.h"
#include "formats/later_version.h"
#include "formats/recording/schema.h"

#include <inttypes.h>

enum { COLUMNS_BEFORE_SERIES = 5 };

int maker_compare(const Recording *recording) {
    return version_compare(recording->summary.program_version, BIOTOPE_VERSION);
}

static void refuse_later(Recording *recording, const char *verb) {
    Database *database = &recording->database;
    diagnostic_hint(diagnose_file(database->diagnostics, database->path,
                                  "this recording is of Biotope %.20s, and " BIOTOPE_VERSION
                                  " cannot %s it",
                                  recording->summary.program_version, verb),
                    LATER_VERSION_HINT);
    database->failed = true;
}

bool maker_check(Recording *recording, const WorldType *world) {
    Database *database = &recording->database;
    const int64_t rules = recording->summary.rules;
    const bool is_opening = recording->experiment == NULL;
    if (rules < 1) {
        database_damaged(database, "it names the impossible rules %" PRId64, rules);
    } else if (rules > world->rules) {
        diagnose_later_rules(database->diagnostics, world, rules)->file =
            string_copy(database->path);
        database->failed = true;
    } else if (is_opening && maker_compare(recording) > 0) {
        diagnose_warning(database->diagnostics,
                         "a later Biotope, %.20s, wrote this recording; " BIOTOPE_VERSION
                         " may not understand all of it",
                         recording->summary.program_version)
            ->file = string_copy(database->path);
    }
    return !database->failed;
}

void maker_explain_failure(Recording *recording, size_t first) {
    if (recording->database.failed && maker_compare(recording) > 0) {
        diagnostics_truncate(recording->database.diagnostics, first);
        refuse_later(recording, "read");
    }
}

bool maker_take_over(Recording *recording) {
    if (maker_compare(recording) > 0) {
        refuse_later(recording, "go on with");
    } else if (maker_compare(recording) < 0) {
        // The experiment is written anew, in words that the earlier one may not know.
        schema_store_experiment(&recording->database, recording->experiment);
        database_execute(&recording->database,
                         "UPDATE stored_run SET program_version = '" BIOTOPE_VERSION "'");
    }
    return !recording->database.failed;
}

size_t maker_series_count(Database *database, size_t known) {
    const Query all = query_new(database, "SELECT * FROM stored_samples");
    const int stored = sqlite3_column_count(all.statement) - COLUMNS_BEFORE_SERIES;
    return stored >= 0 && (size_t)stored < known ? (size_t)stored : known;
}
