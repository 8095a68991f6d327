#include "formats/recording/defences.h"

#include "formats/disk/files.h"
#include "formats/limits.h"

#include <stdio.h>
#include <sys/stat.h>

enum {
    // In instructions of SQLite's machine.
    WORK_BETWEEN_CHECKS = 100000,
    WORK_OF_ANY_FILE = 1000000,
    WORK_FOR_EACH_BYTE = 20,
    WORK_FOR_A_TABLE = 10, // of reading its line in the schema
    LONGEST_STATEMENT = 100000,
};

// A journal that ends so names a "super-journal", which SQLite deletes once it has rolled back.
static bool names_another_file(const char *journal) {
    static const unsigned char MARK[] = {0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7};
    FILE *file = fopen(journal, "rb");
    if (file == NULL) {
        return false;
    }
    unsigned char end[sizeof MARK];
    const bool found = fseek(file, -(long)sizeof end, SEEK_END) == 0 &&
                       fread(end, sizeof end, 1, file) == 1 && memcmp(end, MARK, sizeof end) == 0;
    fclose(file);
    return found;
}

void defences_check_companions(Database *database, const char *absolute) {
    static const char *const ENDINGS[] = {"-journal", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS) && !database->failed; i++) {
        char *path = string_printf("%s%s", absolute, ENDINGS[i]);
        struct stat status;
        const bool exists = lstat(path, &status) == 0;
        const char *fault = exists && !S_ISREG(status.st_mode)             ? "is not a plain file"
                            : exists && i == 0 && names_another_file(path) ? "names another file"
                                                                           : NULL;
        if (fault != NULL) {
            diagnostic_hint(diagnose_file(database->diagnostics, database->path,
                                          "cannot open the recording: %s beside it %s",
                                          path_name(path), fault),
                            "Biotope did not write that: move it away");
            database->failed = true;
        }
        free(path);
    }
}

typedef struct Meter {
    sqlite3 *connection;
    int64_t work; // since the latest statement began
} Meter;

static int64_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int64_t)status.st_size : 0;
}

// Pages that all point to the same child give a small file more rows than can ever be read.
static int is_overworked(void *context) {
    Meter *meter = context;
    const char *path = sqlite3_db_filename(meter->connection, "main");
    meter->work += WORK_BETWEEN_CHECKS;
    int64_t most = meter->work;
    // Other statements may begin between the rows of a long one.
    for (sqlite3_stmt *statement = sqlite3_next_stmt(meter->connection, NULL); statement != NULL;
         statement = sqlite3_next_stmt(meter->connection, statement)) {
        const int64_t work = (uint32_t)sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 0);
        most = sqlite3_stmt_busy(statement) && work > most ? work : most;
    }
    const int64_t bytes = size_of(path) + size_of(sqlite3_filename_wal(path));
    return bytes > 0 && most > WORK_OF_ANY_FILE + WORK_FOR_EACH_BYTE * bytes;
}

static int on_event(unsigned event, void *context, void *subject, void *detail) {
    (void)detail;
    Meter *meter = context;
    if (event == SQLITE_TRACE_STMT) {
        sqlite3_stmt_status(subject, SQLITE_STMTSTATUS_VM_STEP, 1);
        meter->work = 0;
    } else {
        sqlite3_progress_handler(meter->connection, 0, NULL, NULL);
        sqlite3_trace_v2(meter->connection, 0, NULL, NULL);
        free(meter);
    }
    return 0;
}

static void start_metering(sqlite3 *connection) {
    Meter *meter = NEW(Meter);
    meter->connection = connection;
    sqlite3_trace_v2(connection, SQLITE_TRACE_STMT | SQLITE_TRACE_CLOSE, on_event, meter);
    sqlite3_progress_handler(connection, WORK_BETWEEN_CHECKS, is_overworked, meter);
}

void defences_raise(sqlite3 *connection) {
    // A view, a trigger, a virtual table or a CHECK could hide an endless query.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    sqlite3_drop_modules(connection, NULL);
    sqlite3_limit(connection, SQLITE_LIMIT_SQL_LENGTH, LONGEST_STATEMENT);
    // None of these reads the file, so none can fail.
    sqlite3_exec(connection,
                 "PRAGMA cell_size_check = ON; PRAGMA ignore_check_constraints = ON;"
                 "PRAGMA temp_store = MEMORY",
                 NULL, NULL, NULL);
}

static int give_up(void *context) {
    (void)context;
    return true;
}

static void load_schema(Database *database) {
    sqlite3_progress_handler(database->connection, MOST_SQL_OBJECTS * WORK_FOR_A_TABLE, give_up,
                             NULL);
    // The header may ask for a cache of any size.
    database_execute(database, "PRAGMA cache_size = -2000");
    start_metering(database->connection);
}

typedef struct KeyedTable {
    const char *name;
    const char *key; // its columns in order, or ""
} KeyedTable;

// Without its key, each look-up would read a whole table. A computed column or a default can cost
// any amount of time and memory for each row.
static bool has_plain_columns(Database *database, KeyedTable table) {
    char *sql = string_printf("PRAGMA table_xinfo(%s)", table.name);
    Text key = {0};
    bool is_plain = true;
    size_t count = 0;
    int64_t key_length = 0;
    for (Query column = query_new(database, sql); query_next(&column); count++) {
        query_integer(&column);
        const char *name = query_bytes(&column, NULL);
        const bool is_integer = string_equal_loosely(query_bytes(&column, NULL), "INTEGER");
        query_integer(&column);
        const bool has_default = query_bytes(&column, NULL)[0] != '\0';
        const int64_t place_in_key = query_integer(&column);
        const bool is_computed = query_integer(&column) != 0;
        if (place_in_key > 0) {
            text_printf(&key, "%s%s", key_length > 0 ? "," : "", name);
            is_plain = is_plain && is_integer && place_in_key == ++key_length;
        }
        is_plain = is_plain && !has_default && !is_computed;
    }
    // One that is missing gets its error when it is needed, and the others can still be read.
    is_plain = count == 0 || (is_plain && string_equal(text_string(&key), table.key));
    text_free(&key);
    free(sql);
    return is_plain;
}

static bool indexes_an_expression(Database *database, const char *index) {
    enum { EXPRESSION = -2 };
    char *sql = sqlite3_mprintf("PRAGMA index_xinfo(%Q)", index);
    bool found = sql == NULL;
    for (Query column = query_new(database, found ? "" : sql); !found && query_next(&column);) {
        query_integer(&column);
        found = query_integer(&column) == EXPRESSION;
    }
    sqlite3_free(sql);
    return found;
}

static bool has_plain_indexes(Database *database, KeyedTable table) {
    char *sql = string_printf("PRAGMA index_list(%s)", table.name);
    bool is_plain = true;
    for (Query index = query_new(database, sql); is_plain && query_next(&index);) {
        query_integer(&index);
        const char *name = query_bytes(&index, NULL);
        query_integer(&index);
        query_bytes(&index, NULL);
        const bool is_partial = query_integer(&index) != 0;
        is_plain = !is_partial && !indexes_an_expression(database, name);
    }
    free(sql);
    return is_plain;
}

void defences_check_tables(Database *database) {
    static const KeyedTable TABLES[] = {
        {"stored_run", ""},           {"stored_origins", ""},
        {"stored_experiment", ""},    {"stored_spare_experiment", ""},
        {"stored_parameters", ""},    {"stored_interventions", ""},
        {"stored_keyframes", "tick"}, {"stored_samples", "tick"},
        {"stored_genotypes", "id"},   {"stored_census", "tick,genotype"},
    };
    if (database->failed) {
        return;
    }
    load_schema(database);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        if (!has_plain_columns(database, TABLES[i]) || !has_plain_indexes(database, TABLES[i])) {
            database_damaged(database, "its table %s is not as Biotope makes it", TABLES[i].name);
        }
    }
}

bool query_next_within(Query *query, int longest) {
    if (query->database->failed) {
        return false;
    }
    const int usual = sqlite3_limit(query->database->connection, SQLITE_LIMIT_LENGTH, longest);
    const bool found = query_next(query);
    sqlite3_limit(query->database->connection, SQLITE_LIMIT_LENGTH, usual);
    return found;
}
