// The tables of a sweep. Their bytes depend on the sweep alone, and not on who ran what and when.
#pragma once

#include "formats/sweep/sweep_folder.h"

enum { SWEEP_RESULTS, SWEEP_SERIES, SWEEP_SUMMARY, SWEEP_TABLE_COUNT };
extern const char *const SWEEP_TABLE_NAMES[SWEEP_TABLE_COUNT];

// For a folder of which no run is missing. Each table is written whole or not at all.
bool sweep_tables_write(const SweepFolder *folder, Diagnostics *diagnostics);
