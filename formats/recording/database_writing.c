// The one writer of a recording: its lock, its log and its commits.
#include "formats/disk/files.h"
#include "formats/recording/connection.h"
#include "formats/recording/defences.h"

#include <sys/stat.h>
#include <unistd.h>

enum {
    STARTING_PATIENCE_MS = 500,       // for a reader that is rebuilding the log's index
    WRITING_PATIENCE_MS = 120 * 1000, // without a log, a commit waits for every reader
};

static bool has_log(Database *database) {
    Query mode = query_new(database, "PRAGMA journal_mode");
    const bool found = query_next(&mode) && string_equal(query_bytes(&mode, NULL), "wal");
    return database_end_task(database) && found;
}

// The change is one write to the file's header, so a journal for it would only add waits for the
// disk. A file system that cannot hold a log may say so only when the log is first read.
static void start_log(Database *database) {
    database_execute(database, "PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL");
    if (!database->failed && database_lacks_room_for_log(database)) {
        database_leave_log(database);
        defences_check_tables(database); // of the new connection
    }
    if (!has_log(database)) {
        // Pages that are written before the commit would shut readers out until then.
        database_execute(database, "PRAGMA journal_mode = DELETE; PRAGMA cache_spill = OFF");
    }
}

static void take_lock(Database *database) {
    if (!database->failed && writer_lock_is_taken(database->path)) {
        database_refuse_second_writer(database);
    }
    if (!has_log(database)) {
        start_log(database);
    }
    const bool is_logged = has_log(database);
    if (!database->failed && !writer_lock_take(&database->lock, database->path, is_logged)) {
        database_refuse_second_writer(database);
    }
}

// A transaction is always open, which keeps other SQLite clients from writing.
bool database_start_writing(Database *database) {
    take_lock(database);
    // Deleted rows are wiped, or a salvage could bring them back.
    database_execute(database, "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    sqlite3_busy_timeout(database->connection, STARTING_PATIENCE_MS);
    database_execute(database, "BEGIN IMMEDIATE");
    sqlite3_busy_timeout(database->connection, WRITING_PATIENCE_MS);
    database->is_the_writer = !database->failed;
    return database->is_the_writer;
}

void database_commit(Database *database) {
    database_end_task(database);
    database_execute(database, "COMMIT; BEGIN IMMEDIATE");
}

// With a rollback journal, each commit has waited already.
void database_sync(Database *database) {
    sqlite3_file *log = NULL;
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (!database->failed && log != NULL && log->pMethods != NULL &&
        log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) != SQLITE_OK) {
        diagnose_file(database->diagnostics, database->path,
                      "cannot write the recording: the disk did not take it");
        database->failed = true;
    }
}

void database_finish_writing(Database *database) {
    database_end_task(database);
    database_execute(database, "COMMIT");
    database_sync(database);
    sqlite3_busy_timeout(database->connection, PATIENCE_MS);
    database_execute(database, "PRAGMA wal_checkpoint(TRUNCATE)");
}

bool database_copy(Database *database, const char *path) {
    if (!database_check_pages(database)) {
        return false;
    }
    Database copy = {
        .path = string_copy(path), .writes = true, .diagnostics = database->diagnostics};
    char *plain = path_join(".", path); // never taken for a URI
    database_connect(&copy, plain, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    if (!copy.failed) {
        sqlite3_backup *backup =
            sqlite3_backup_init(copy.connection, "main", database->connection, "main");
        const int code = backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
        sqlite3_backup_finish(backup);
        if (code != SQLITE_DONE) {
            diagnose_file(database->diagnostics, path, "cannot write the recording: %s",
                          sqlite3_errstr(code));
            copy.failed = true;
        }
    }
    free(plain);
    // The copy of a file with a log would want one too.
    if (!copy.failed) {
        database_leave_log(&copy);
    }
    const bool copied = !copy.failed;
    database_close(&copy);
    return copied;
}

// So that the old file is whole without its log. Returns false if it is being written.
static bool fold_old_file(const char *path) {
    Diagnostics ignored = {0};
    Database old;
    if (database_open(&old, path, true, &ignored)) {
        sqlite3_busy_timeout(old.connection, STARTING_PATIENCE_MS);
        database_execute(&old, "BEGIN IMMEDIATE; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
    }
    const bool busy = old.connection != NULL && sqlite3_errcode(old.connection) == SQLITE_BUSY;
    database_close(&old);
    diagnostics_free(&ignored);
    return !busy;
}

bool database_release_path(const char *path, bool replaces, Diagnostics *diagnostics) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        diagnose_file(diagnostics, path, "a recording must be a plain file");
        return false;
    }
    if (replaces && file_exists(path) && (writer_lock_is_taken(path) || !fold_old_file(path))) {
        diagnose_file(diagnostics, path, "another process is writing this recording");
        return false;
    }
    // SQLite would play an old file's log into the new one.
    static const char *const ENDINGS[] = {"-wal", "-shm", "-journal", "-lock"};
    char *absolute = realpath(path, NULL);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *stale = string_printf("%s%s", absolute != NULL ? absolute : path, ENDINGS[i]);
        // Asked in this order, it spares the log of a run that has just taken the name.
        if (file_exists(stale) && (replaces || !file_exists(path))) {
            unlink(stale);
        }
        free(stale);
    }
    free(absolute);
    return true;
}
