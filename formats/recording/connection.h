// What database.c shares with the other files that implement database.h.
#pragma once

#include "formats/recording/salvage.h"

enum { PATIENCE_MS = 5000 };

void database_connect(Database *database, const char *name, int flags);
void database_drop_statements(Database *database, size_t kept);
// Fails the task with the connection's last error, unless it has failed already.
void database_fail(Database *database);
void database_refuse_second_writer(Database *database);

bool connection_met_lost_page(sqlite3 *connection); // in its last call
// Has the database read from now on from a copy in memory of the rows that are left. False, and no
// change, if there is none to be had. It gives no message.
bool database_salvage(Database *database, ExperimentCopy wanted);
// The same with a warning. False if that was done before, or cannot be.
bool database_fall_back(Database *database);

// Whether the file cannot be read for want of the shared memory that a log needs.
bool database_lacks_room_for_log(const Database *database);
// Folds the log without shared memory, and goes on with a rollback journal.
void database_leave_log(Database *database);
