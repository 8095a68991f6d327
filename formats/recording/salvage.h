// What is left of a recording that SQLite cannot read.
#pragma once

#include "formats/recording/database.h"

// A recording holds its experiment twice.
typedef enum ExperimentCopy { EXPERIMENT_FIRST, EXPERIMENT_SPARE } ExperimentCopy;

// Fills an empty database with the rows that the connection's file still holds. False if there is
// no experiment among them. Where the copy that is wanted is lost, the other serves.
bool salvage_rows(sqlite3 *connection, ExperimentCopy wanted, Database *into);
