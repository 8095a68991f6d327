// What makes SQLite safe for a stranger's file. Its tables, its pages and the files beside it may
// all have been made to do harm.
#pragma once

#include "formats/recording/database.h"

// Before opening: fails the task if a file beside the recording would lead SQLite to another file.
void defences_check_companions(Database *database, const char *absolute);
// For a new connection.
void defences_raise(sqlite3 *connection);
// Before any statement that names a table: fails the task unless ours are plain ones with their
// keys. People may add tables, views and indexes of columns. From then on, a statement that does
// more work than the file's size can account for ends with SQLITE_INTERRUPT.
void defences_check_tables(Database *database);
// As query_next(), but a longer text is SQLITE_TOOBIG, and is not read into memory.
bool query_next_within(Query *query, int longest);
