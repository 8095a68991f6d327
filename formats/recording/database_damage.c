// A reader that meets a lost page goes on with a copy in memory of all that is left.
#include "formats/recording/connection.h"

bool database_salvage(Database *database, ExperimentCopy wanted) {
    if (database->original != NULL || database->writes) {
        return database->original != NULL;
    }
    const Database before = *database;
    Diagnostics unheard = {0};
    database->original = database->connection;
    const Task task = database_interrupt_task(database, &unheard);
    database_connect(database, ":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    const bool filled = !database->failed && salvage_rows(database->original, wanted, database);
    database_drop_statements(database, before.statements.count);
    if (!filled) {
        sqlite3_close(database->connection);
        database->connection = database->original;
        database->original = NULL;
    } else if (sqlite3_get_autocommit(database->original) == 0) {
        database_execute(database, "BEGIN");
    }
    database_resume_task(database, task);
    diagnostics_free(&unheard);
    database->damage_count = before.damage_count;
    return filled;
}

bool database_fall_back(Database *database) {
    if (database->original != NULL || !database_salvage(database, EXPERIMENT_FIRST)) {
        return false;
    }
    const size_t first = database->diagnostics->count;
    database_damaged(database, "some of its pages are lost; reading the others");
    database_forgive(database, first);
    return true;
}

bool database_check_pages(Database *database) {
    Query verdict = query_new(database, "PRAGMA quick_check(1)");
    const bool is_sound = !query_next(&verdict) || string_equal(query_bytes(&verdict, NULL), "ok");
    sqlite3_reset(verdict.statement);
    if (!is_sound && !database_fall_back(database)) {
        database_damaged(database, "its pages do not fit together");
    }
    return !database->failed;
}
