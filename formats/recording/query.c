#include "formats/recording/connection.h"

#include <math.h>

static sqlite3_stmt *prepare(Database *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    while (sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL) != SQLITE_OK) {
        if (!connection_met_lost_page(database->connection) || !database_fall_back(database)) {
            database_fail(database);
            return NULL;
        }
    }
    LIST_PUSH(&database->statements, (CachedStatement){string_copy(sql), statement});
    return statement;
}

Query query_new(Database *database, const char *sql) {
    Query query = {.database = database};
    if (database->failed) {
        return query;
    }
    for (size_t i = 0; i < database->statements.count; i++) {
        const CachedStatement cached = database->statements.items[i];
        if (strcmp(cached.sql, sql) == 0 &&
            sqlite3_db_handle(cached.statement) == database->connection) {
            query.statement = cached.statement;
            sqlite3_reset(query.statement);
            sqlite3_clear_bindings(query.statement);
            return query;
        }
    }
    query.statement = prepare(database, sql);
    return query;
}

static void check_bound(Query *query, int code) {
    if (code != SQLITE_OK) {
        database_fail(query->database);
    }
}

void query_bind_integer(Query *query, int64_t value) {
    if (query->statement != NULL) {
        check_bound(query, sqlite3_bind_int64(query->statement, ++query->bound, value));
    }
}

void query_bind_id(Query *query, int64_t id) {
    if (id != 0) {
        query_bind_integer(query, id);
    } else {
        query_bind_text(query, NULL);
    }
}

void query_bind_real(Query *query, double value) {
    if (query->statement != NULL) {
        check_bound(query, sqlite3_bind_double(query->statement, ++query->bound, value));
    }
}

void query_bind_text(Query *query, const char *text) {
    if (query->statement != NULL) {
        check_bound(query, sqlite3_bind_text(query->statement, ++query->bound, string_copy(text),
                                             -1, free));
    }
}

void query_bind_bytes(Query *query, const char *bytes, size_t length) {
    if (query->statement != NULL) {
        check_bound(query, sqlite3_bind_blob64(query->statement, ++query->bound, bytes, length,
                                               SQLITE_STATIC));
    }
}

void query_bind_blob(Query *query, const Text *bytes) {
    query_bind_bytes(query, text_string(bytes), bytes->length);
}

// Asks the salvaged copy the same, and passes over the rows that were given already.
static int step_in_salvage(Query *query) {
    char *sql = sqlite3_expanded_sql(query->statement);
    sqlite3_stmt *statement = sql != NULL ? prepare(query->database, sql) : NULL;
    sqlite3_free(sql);
    if (statement == NULL) {
        return SQLITE_ERROR;
    }
    query->statement = statement;
    int code = SQLITE_ROW;
    for (size_t i = 0; i <= query->rows && code == SQLITE_ROW; i++) {
        code = sqlite3_step(statement);
    }
    return code;
}

bool query_next(Query *query) {
    Database *database = query->database;
    if (database->failed) {
        return false;
    }
    query->column = 0;
    int code = sqlite3_step(query->statement);
    sqlite3 *asked = sqlite3_db_handle(query->statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE && connection_met_lost_page(asked) &&
        (asked == database->original || database_fall_back(database))) {
        code = step_in_salvage(query);
    }
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        database_fail(database);
    }
    query->rows++;
    return code == SQLITE_ROW;
}

int64_t query_integer(Query *query) {
    return sqlite3_column_int64(query->statement, query->column++);
}

double query_real(Query *query) {
    const int column = query->column++;
    return sqlite3_column_type(query->statement, column) == SQLITE_NULL
               ? (double)NAN
               : sqlite3_column_double(query->statement, column);
}

const char *query_bytes(Query *query, size_t *length) {
    const int column = query->column++;
    const unsigned char *bytes = sqlite3_column_text(query->statement, column);
    if (length != NULL) {
        *length = bytes != NULL ? (size_t)sqlite3_column_bytes(query->statement, column) : 0;
    }
    return bytes != NULL ? (const char *)bytes : "";
}
