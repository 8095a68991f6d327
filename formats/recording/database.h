// SQLite as recordings use it: opened defensively, with errors that name the file. After the first
// failure statements do nothing, so that a caller can run several and then test once.
#pragma once

#include "core/base/diagnostics.h"
#include "formats/recording/writer_lock.h"

#include <sqlite3.h>

enum {
    RECORDING_APPLICATION_ID = 0x42696F74, // "Biot"
    RECORDING_FORMAT_VERSION = 1,
};

typedef struct CachedStatement {
    char *sql;
    sqlite3_stmt *statement;
} CachedStatement;

typedef struct Database {
    sqlite3 *connection;
    sqlite3 *original;   // the damaged file, once `connection` is what was salvaged from it
    size_t damage_count; // how often damage has been met
    WriterLock lock;
    char *path;
    bool writes;        // was opened for that
    bool is_the_writer; // and has got the lock
    int64_t format_version;
    Diagnostics *diagnostics; // of the task in hand
    bool failed;
    LIST(CachedStatement) statements;
} Database;

// A statement in use. Values are bound in order, and columns are read in order.
typedef struct Query {
    Database *database;
    sqlite3_stmt *statement; // NULL after a failure
    int bound, column;
    size_t rows; // that it has given
} Query;

// A task that has been put aside.
typedef struct Task {
    Diagnostics *diagnostics;
    bool failed;
} Task;

// Each begins a task. Close the database even if it fails. A reader that meets a lost page warns,
// and goes on with the rows of all other pages.
bool database_open(Database *database, const char *path, bool writes, Diagnostics *diagnostics);
// Reads the rows that are left, with the spare copy of the experiment, and asks nothing of the
// rest.
bool database_open_spare(Database *database, const char *path, Diagnostics *diagnostics);
bool database_open_in_memory(Database *database, const char *path, Diagnostics *diagnostics);
void database_close(Database *database);

// Forgets an earlier failure, and sends errors to `diagnostics`.
void database_begin_task(Database *database, Diagnostics *diagnostics);
// The same for a side task, whose failure is not that of the task in hand. Returns that one.
Task database_interrupt_task(Database *database, Diagnostics *diagnostics);
void database_resume_task(Database *database, Task task);
// Lets go of unread rows, which would hold a lock. Returns whether all went well.
bool database_end_task(Database *database);
// Fails the task with "the recording is damaged: ...", unless it has failed already.
PRINTF_LIKE(2, 3) void database_damaged(Database *database, const char *format, ...);
// Fails the task because of these errors, which it frees; their warnings are dropped.
void database_adopt_errors(Database *database, const char *about, Diagnostics *found);
// Lets the task go on, with the errors from `first` on as warnings.
void database_forgive(Database *database, size_t first);
// Lets the task go on, without the messages from `first` on.
void database_overlook(Database *database, size_t first);
// Reads the whole file. A writer's task fails if it is unsound, and a reader salvages it.
bool database_check_pages(Database *database);
void database_execute(Database *database, const char *sql);

// Makes this the one writer, until database_finish_writing() or closing.
bool database_start_writing(Database *database);
void database_commit(Database *database);
// Waits until the disk has what is committed.
void database_sync(Database *database);
// Commits, and folds the log into the file.
void database_finish_writing(Database *database);
// Writes what is committed into a new file, which has no log.
bool database_copy(Database *database, const char *path);
// Makes way for a new file at `path`: refuses while it is being written, and removes stale logs.
bool database_release_path(const char *path, bool replaces, Diagnostics *diagnostics);

Query query_new(Database *database, const char *sql);
void query_bind_integer(Query *query, int64_t value);
void query_bind_id(Query *query, int64_t id);          // 0 is NULL
void query_bind_real(Query *query, double value);      // NaN is NULL
void query_bind_text(Query *query, const char *text);  // may be NULL
void query_bind_blob(Query *query, const Text *bytes); // borrowed until the query has run
void query_bind_bytes(Query *query, const char *bytes, size_t length); // the same
// Runs it up to its next row. Returns false at the end, or on a failure.
bool query_next(Query *query);
int64_t query_integer(Query *query);
double query_real(Query *query); // NULL is NaN
// The text or blob, never NULL, until the next row. `length` may be NULL.
const char *query_bytes(Query *query, size_t *length);
