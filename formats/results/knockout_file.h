// The result of `biotope knockout` as CSV: a row for each knockout, which also says how it was got.
#pragma once

#include "core/run/trials/knockout.h"

void knockouts_to_csv(const Knockouts *knockouts, Text *out);
// Columns may stand in any order, among others. After an error there is nothing to free.
bool knockouts_read(const char *path, Knockouts *knockouts, Diagnostics *diagnostics);
