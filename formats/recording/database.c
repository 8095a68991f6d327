#include "formats/recording/database.h"

#include "core/base/version.h"
#include "formats/files.h"
#include "formats/recording/defences.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_MS = 5000, WRITER_PAUSE_MS = 150 };

static void refuse_stranger(Database *database) {
    diagnostic_hint(
        diagnose_file(database->diagnostics, database->path, "this is not a Biotope recording"),
        "\"biotope run SOURCE -o FILE\" makes one");
    database->failed = true;
}

static void fail(Database *database) {
    if (database->failed) {
        return;
    }
    const int code = sqlite3_errcode(database->connection) & 0xFF;
    const int cause = sqlite3_system_errno(database->connection);
    const char *message = sqlite3_errmsg(database->connection);
    if (code == SQLITE_NOTADB) {
        refuse_stranger(database);
    } else if (code == SQLITE_BUSY) {
        diagnose_file(database->diagnostics, database->path,
                      "another process is writing this recording");
    } else if (code == SQLITE_INTERRUPT) {
        database_damaged(database, "it lists more tables or rows than it can hold");
    } else if (code == SQLITE_TOOBIG) {
        database_damaged(database, "a text in it is longer than the limit");
    } else if (code == SQLITE_CORRUPT || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT) {
        database_damaged(database, "%s", message);
    } else {
        const bool is_system = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0;
        diagnose_file(database->diagnostics, database->path, "cannot %s the recording: %s",
                      database->writes ? "write" : "read", is_system ? strerror(cause) : message);
    }
    database->failed = true;
}

void database_damaged(Database *database, const char *format, ...) {
    if (database->failed) {
        return;
    }
    Text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    diagnose_file(database->diagnostics, database->path, "the recording is damaged: %s",
                  text_string(&cause));
    text_free(&cause);
    database->failed = true;
}

void database_adopt_errors(Database *database, const char *about, Diagnostics *found) {
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i].severity == SEVERITY_ERROR) {
            database_damaged(database, "%s: %s", about, found->items[i].message);
        }
    }
    diagnostics_free(found);
}

void database_execute(Database *database, const char *sql) {
    if (!database->failed &&
        sqlite3_exec(database->connection, sql, NULL, NULL, NULL) != SQLITE_OK) {
        fail(database);
    }
}

static void open_connection(Database *database, const char *name, int flags) {
    // A Database is used by one thread at a time, so SQLite need not lock it at each call.
    if (sqlite3_open_v2(name, &database->connection, flags | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        fail(database);
        return;
    }
    defences_raise(database->connection);
    sqlite3_busy_timeout(database->connection, PATIENCE_MS);
}

static bool may_write(const char *absolute) {
    char *folder = path_folder(absolute);
    const bool allowed = access(absolute, W_OK) == 0 && access(folder, W_OK) == 0;
    free(folder);
    return allowed;
}

// SQLite would otherwise make a log beside the file, and fail or be unable to remove it.
static void connect_read_only(Database *database, const char *absolute) {
    char *log = string_printf("%s-wal", absolute);
    Text address = {0};
    text_append(&address, "file:");
    for (const char *at = absolute; *at != '\0'; at++) {
        text_printf(&address, strchr("%?#", *at) != NULL ? "%%%02X" : "%c", *at);
    }
    text_append(&address, file_exists(log) ? "" : "?immutable=1");
    open_connection(database, text_string(&address), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    text_free(&address);
    free(log);
}

// Returns the path in a form that SQLite cannot take for a URI or ":memory:", or NULL.
static char *locate(Database *database) {
    char *absolute = realpath(database->path, NULL);
    struct stat status;
    const char *cause = NULL;
    if (absolute == NULL || stat(absolute, &status) != 0 || access(absolute, R_OK) != 0) {
        cause = strerror(errno);
    } else if (!S_ISREG(status.st_mode)) {
        cause = S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a plain file";
    } else if (database->writes && !may_write(absolute)) {
        cause = "it or its folder is read-only";
    } else {
        return absolute;
    }
    diagnose_file(database->diagnostics, database->path, "cannot %s the recording: %s",
                  database->writes ? "write" : "open", cause);
    database->failed = true;
    free(absolute);
    return NULL;
}

static int64_t read_number(Database *database, const char *sql) {
    Query query = query_new(database, sql);
    return query_next(&query) ? query_integer(&query) : 0;
}

static void check_identity(Database *database) {
    const int64_t application = read_number(database, "PRAGMA application_id");
    database->format_version = read_number(database, "PRAGMA user_version");
    if (database->failed) {
        return;
    }
    if (application != RECORDING_APPLICATION_ID || database->format_version < 1) {
        refuse_stranger(database);
    } else if (database->format_version > RECORDING_FORMAT_VERSION) {
        diagnostic_hint(diagnose_file(database->diagnostics, database->path,
                                      "this recording has format version %" PRId64
                                      ", and Biotope " BIOTOPE_VERSION " reads up to version %d",
                                      database->format_version, RECORDING_FORMAT_VERSION),
                        "open it with a later version of Biotope");
        database->failed = true;
    }
}

bool database_open(Database *database, const char *path, bool writes, Diagnostics *diagnostics) {
    *database = (Database){.path = string_copy(path), .writes = writes, .diagnostics = diagnostics};
    char *absolute = locate(database);
    if (absolute == NULL) {
        return false;
    }
    defences_check_companions(database, absolute);
    if (database->failed) {
        free(absolute);
        return false;
    }
    if (may_write(absolute)) {
        // Even for reading: only such a connection folds and removes a log when it is the last.
        open_connection(database, absolute, SQLITE_OPEN_READWRITE);
    } else {
        connect_read_only(database, absolute);
    }
    free(absolute);
    if (!writes) {
        database_execute(database, "PRAGMA query_only = ON");
    }
    check_identity(database);
    defences_check_tables(database);
    return database_end_task(database);
}

bool database_open_in_memory(Database *database, const char *path, Diagnostics *diagnostics) {
    *database = (Database){.path = string_copy(path), .writes = true, .diagnostics = diagnostics};
    open_connection(database, ":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    return !database->failed;
}

void database_close(Database *database) {
    for (size_t i = 0; i < database->statements.count; i++) {
        sqlite3_finalize(database->statements.items[i].statement);
        free(database->statements.items[i].sql);
    }
    LIST_FREE(&database->statements);
    if (database->is_the_writer) {
        sqlite3_busy_timeout(database->connection, 0);
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
        // Leaves the log, as in start_log(); the file does not keep the mode that is named.
        // This fails while a reader has the file open; the log then goes when that one closes.
        sqlite3_exec(database->connection, "PRAGMA journal_mode = MEMORY", NULL, NULL, NULL);
    }
    sqlite3_close(database->connection);
    free(database->path);
    *database = (Database){0};
}

void database_begin_task(Database *database, Diagnostics *diagnostics) {
    database->diagnostics = diagnostics;
    database->failed = false;
}

bool database_end_task(Database *database) {
    for (size_t i = 0; i < database->statements.count; i++) {
        sqlite3_reset(database->statements.items[i].statement);
    }
    return !database->failed;
}

// A writer always holds a transaction open, and that is what keeps a second one out.
static void take_lock_at_once(Database *database) {
    sqlite3_busy_timeout(database->connection, 0);
    database_execute(database, "BEGIN IMMEDIATE");
    sqlite3_busy_timeout(database->connection, PATIENCE_MS);
}

static bool has_log(Database *database) {
    Query mode = query_new(database, "PRAGMA journal_mode");
    const bool found = query_next(&mode) && string_equal(query_bytes(&mode, NULL), "wal");
    return database_end_task(database) && found;
}

// The change is one write to the file's header, so a journal for it would only add waits for the
// disk. Where the file system cannot hold a log, SQLite goes back to its rollback journal.
static void start_log(Database *database) {
    database_execute(database, "PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL");
    if (!has_log(database)) {
        database_execute(database, "PRAGMA journal_mode = DELETE");
    }
}

bool database_start_writing(Database *database) {
    if (has_log(database)) {
        // Another writer may be between two transactions. Give it the time to begin the next.
        take_lock_at_once(database);
        database_execute(database, "ROLLBACK");
        sqlite3_sleep(database->failed ? 0 : WRITER_PAUSE_MS);
    } else {
        start_log(database);
    }
    database_execute(database, "PRAGMA synchronous = NORMAL");
    take_lock_at_once(database);
    database->is_the_writer = !database->failed;
    return database->is_the_writer;
}

void database_commit(Database *database) {
    database_end_task(database);
    database_execute(database, "COMMIT; BEGIN IMMEDIATE");
}

void database_finish_writing(Database *database) {
    database_end_task(database);
    database_execute(database, "COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
}

bool database_copy(Database *database, const char *path) {
    Database copy = {
        .path = string_copy(path), .writes = true, .diagnostics = database->diagnostics};
    char *plain = path_join(".", path); // never taken for a URI
    open_connection(&copy, plain, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    free(plain);
    if (!copy.failed) {
        sqlite3_backup *backup =
            sqlite3_backup_init(copy.connection, "main", database->connection, "main");
        const int code = backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
        sqlite3_backup_finish(backup);
        if (code != SQLITE_DONE) {
            diagnose_file(database->diagnostics, database->path, "cannot copy the recording: %s",
                          sqlite3_errstr(code));
            copy.failed = true;
        }
    }
    // The copy learns that it has a log only when it is read.
    database_execute(&copy, "SELECT count(*) FROM sqlite_master; PRAGMA journal_mode = DELETE");
    const bool copied = !copy.failed;
    database_close(&copy);
    return copied;
}

static bool is_being_written(const char *path) {
    Diagnostics ignored = {0};
    Database old;
    if (database_open(&old, path, true, &ignored)) {
        take_lock_at_once(&old);
    }
    const bool busy = old.connection != NULL && sqlite3_errcode(old.connection) == SQLITE_BUSY;
    database_close(&old);
    diagnostics_free(&ignored);
    return busy;
}

bool database_release_path(const char *path, bool replaces, Diagnostics *diagnostics) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        diagnose_file(diagnostics, path, "a recording must be a plain file");
        return false;
    }
    if (replaces && is_being_written(path)) {
        diagnose_file(diagnostics, path, "another process is writing this recording");
        return false;
    }
    // SQLite would play an old file's log into the new one.
    static const char *const ENDINGS[] = {"-wal", "-shm", "-journal"};
    char *absolute = realpath(path, NULL);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *stale = string_printf("%s%s", absolute != NULL ? absolute : path, ENDINGS[i]);
        unlink(stale);
        free(stale);
    }
    free(absolute);
    return true;
}

Query query_new(Database *database, const char *sql) {
    Query query = {.database = database};
    if (database->failed) {
        return query;
    }
    for (size_t i = 0; i < database->statements.count; i++) {
        if (strcmp(database->statements.items[i].sql, sql) == 0) {
            query.statement = database->statements.items[i].statement;
            sqlite3_reset(query.statement);
            sqlite3_clear_bindings(query.statement);
            return query;
        }
    }
    if (sqlite3_prepare_v2(database->connection, sql, -1, &query.statement, NULL) == SQLITE_OK) {
        LIST_PUSH(&database->statements, (CachedStatement){string_copy(sql), query.statement});
    } else {
        fail(database);
    }
    return query;
}

static void check_bound(Query *query, int code) {
    if (code != SQLITE_OK) {
        fail(query->database);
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

void query_bind_blob(Query *query, const Text *bytes) {
    if (query->statement != NULL) {
        check_bound(query, sqlite3_bind_blob64(query->statement, ++query->bound, text_string(bytes),
                                               bytes->length, SQLITE_STATIC));
    }
}

bool query_next(Query *query) {
    if (query->database->failed) {
        return false;
    }
    query->column = 0;
    const int code = sqlite3_step(query->statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        fail(query->database);
    }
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
