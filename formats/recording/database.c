#include "formats/recording/database.h"

#include "core/base/version.h"
#include "formats/disk/files.h"
#include "formats/recording/connection.h"
#include "formats/recording/defences.h"
#include "formats/recording/refusal.h"
#include "formats/recording/salvage.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

static void refuse_stranger(Database *database) {
    diagnostic_hint(diagnose_file(database->diagnostics, database->path, WORDS_OF_A_STRANGER),
                    "\"biotope run SOURCE -o FILE\" makes one");
    database->failed = true;
}

void database_refuse_second_writer(Database *database) {
    diagnose_file(database->diagnostics, database->path,
                  "another process is writing this recording");
    database->failed = true;
}

void database_fail(Database *database) {
    if (database->failed) {
        return;
    }
    const int code = sqlite3_errcode(database->connection) & 0xFF;
    const int cause = sqlite3_system_errno(database->connection);
    const char *message = sqlite3_errmsg(database->connection);
    if (code == SQLITE_NOTADB) {
        refuse_stranger(database);
    } else if (code == SQLITE_BUSY) {
        database_refuse_second_writer(database);
    } else if (code == SQLITE_INTERRUPT) {
        database_damaged(database, "it lists more tables or rows than it can hold");
    } else if (code == SQLITE_TOOBIG) {
        database_damaged(database, "a text in it is longer than the limit");
    } else if (code == SQLITE_CORRUPT && string_equal(message, sqlite3_errstr(code))) {
        database_damaged(database, "some of its pages are lost");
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
    diagnostic_hint(diagnose_file(database->diagnostics, database->path, WORDS_OF_DAMAGE ": %s",
                                  text_string(&cause)),
                    HINT_OF_REPAIR);
    text_free(&cause);
    database->damage_count++;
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

bool connection_met_lost_page(sqlite3 *connection) {
    const int code = sqlite3_extended_errcode(connection);
    return (code & 0xFF) == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_IOERR_READ ||
           code == SQLITE_IOERR_CORRUPTFS;
}

void database_execute(Database *database, const char *sql) {
    while (!database->failed &&
           sqlite3_exec(database->connection, sql, NULL, NULL, NULL) != SQLITE_OK) {
        if (!connection_met_lost_page(database->connection) || !database_fall_back(database)) {
            database_fail(database);
        }
    }
}

void database_connect(Database *database, const char *name, int flags) {
    // A Database is used by one thread at a time, so SQLite need not lock it at each call.
    if (sqlite3_open_v2(name, &database->connection, flags | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        database_fail(database);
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

static bool has_beside(const char *absolute, const char *ending) {
    char *path = string_printf("%s%s", absolute, ending);
    struct stat status;
    const bool found = stat(path, &status) == 0 && status.st_size > 0;
    free(path);
    return found;
}

void database_drop_statements(Database *database, size_t kept) {
    while (database->statements.count > kept) {
        const CachedStatement last = database->statements.items[--database->statements.count];
        sqlite3_finalize(last.statement);
        free(last.sql);
    }
}

static void database_disconnect(Database *database) {
    database_drop_statements(database, 0);
    sqlite3_close(database->connection);
    database->connection = NULL;
}

static void connect_read_only(Database *database, const char *absolute, const char *options) {
    Text address = {0};
    text_append(&address, "file:");
    for (const char *at = absolute; *at != '\0'; at++) {
        text_printf(&address, strchr("%?#", *at) != NULL ? "%%%02X" : "%c", *at);
    }
    text_append(&address, options);
    database_connect(database, text_string(&address), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    text_free(&address);
}

// Makes no file and takes no lock, and yet sees what a killed writer had committed.
static void connect_untouching(Database *database, const char *absolute) {
    if (has_beside(absolute, "-wal")) {
        connect_read_only(database, absolute, "?vfs=unix-none");
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        // The log's index is then kept in memory.
        database_execute(database, "PRAGMA locking_mode = EXCLUSIVE");
        return;
    }
    connect_read_only(database, absolute, "?immutable=1");
    // Half a commit is in the file, and SQLite can take it back only by writing.
    if (!database->failed && has_beside(absolute, "-journal")) {
        database_salvage(database, EXPERIMENT_FIRST);
    }
}

bool database_lacks_room_for_log(const Database *database) {
    if (sqlite3_exec(database->connection, "PRAGMA user_version", NULL, NULL, NULL) == SQLITE_OK) {
        return false;
    }
    const int code = sqlite3_errcode(database->connection) & 0xFF;
    return code == SQLITE_IOERR || code == SQLITE_CANTOPEN || code == SQLITE_FULL ||
           code == SQLITE_READONLY;
}

void database_leave_log(Database *database) {
    char *absolute = string_copy(sqlite3_db_filename(database->connection, "main"));
    database_disconnect(database);
    database_connect(database, absolute, SQLITE_OPEN_READWRITE);
    database_execute(database, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE;"
                               "PRAGMA locking_mode = NORMAL; PRAGMA user_version");
    free(absolute);
}

static void connect_to(Database *database, const char *absolute) {
    defences_check_companions(database, absolute);
    if (database->failed) {
        return;
    }
    if (may_write(absolute)) {
        // Even for reading: only such a connection folds and removes a log when it is the last.
        database_connect(database, absolute, SQLITE_OPEN_READWRITE);
    } else if (writer_lock_is_taken(absolute)) {
        connect_read_only(database, absolute, "");
    } else {
        connect_untouching(database, absolute);
        return;
    }
    if (database->failed || !database_lacks_room_for_log(database)) {
        return;
    }
    if (database->writes) {
        database_leave_log(database);
    } else if (!writer_lock_is_taken(absolute)) {
        database_disconnect(database);
        connect_untouching(database, absolute);
    }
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
    connect_to(database, absolute);
    free(absolute);
    if (!writes) {
        database_execute(database, "PRAGMA query_only = ON");
    }
    check_identity(database);
    defences_check_tables(database);
    return database_end_task(database);
}

bool database_open_spare(Database *database, const char *path, Diagnostics *diagnostics) {
    *database = (Database){.path = string_copy(path), .diagnostics = diagnostics};
    char *absolute = locate(database);
    if (absolute != NULL) {
        connect_to(database, absolute);
    }
    free(absolute);
    if (!database->failed && !database_salvage(database, EXPERIMENT_SPARE)) {
        refuse_stranger(database);
    }
    check_identity(database);
    return database_end_task(database);
}

bool database_open_in_memory(Database *database, const char *path, Diagnostics *diagnostics) {
    *database = (Database){.path = string_copy(path), .writes = true, .diagnostics = diagnostics};
    database_connect(database, ":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    return !database->failed;
}

void database_close(Database *database) {
    database_drop_statements(database, 0);
    LIST_FREE(&database->statements);
    if (database->is_the_writer) {
        sqlite3_busy_timeout(database->connection, 0);
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
        // Leaves the log, as in start_log(); the file does not keep the mode that is named.
        // This fails while a reader has the file open; the log then goes when that one closes.
        sqlite3_exec(database->connection, "PRAGMA journal_mode = MEMORY", NULL, NULL, NULL);
    }
    sqlite3_close(database->connection);
    sqlite3_close(database->original);
    writer_lock_release(&database->lock);
    free(database->path);
    *database = (Database){0};
}

void database_begin_task(Database *database, Diagnostics *diagnostics) {
    database->diagnostics = diagnostics;
    database->failed = false;
}

Task database_interrupt_task(Database *database, Diagnostics *diagnostics) {
    const Task task = {database->diagnostics, database->failed};
    database_begin_task(database, diagnostics);
    return task;
}

void database_resume_task(Database *database, Task task) {
    database->diagnostics = task.diagnostics;
    database->failed = task.failed;
}

bool database_end_task(Database *database) {
    for (size_t i = 0; i < database->statements.count; i++) {
        sqlite3_reset(database->statements.items[i].statement);
    }
    return !database->failed;
}

void database_forgive(Database *database, size_t first) {
    for (size_t i = first; i < database->diagnostics->count; i++) {
        database->diagnostics->items[i].severity = SEVERITY_WARNING;
    }
    database->failed = false;
}

void database_overlook(Database *database, size_t first) {
    diagnostics_truncate(database->diagnostics, first);
    database->failed = false;
}
