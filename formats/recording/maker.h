// Recordings that an earlier or a later Biotope made; docs/compatibility.md has the promises.
// These work within the database's task in hand.
#pragma once

#include "formats/recording/reader.h"

// Below 0 if an earlier Biotope made it, and above 0 if a later one did.
int maker_compare(const Recording *recording);
// Once the summary has the version and the rules: refuses later rules, and warns of a later
// version.
bool maker_check(Recording *recording, const WorldType *world);
// What a later version wrote and this one cannot read is no damage. Says that, in the place of the
// errors from `first` on.
void maker_explain_failure(Recording *recording, size_t first);
// Before going on with a recording: refuses that of a later version, and signs that of an earlier.
bool maker_take_over(Recording *recording);
// How many of the world's series the file has. It keeps those that it began with, and a later
// version adds its own after them.
size_t maker_series_count(Database *database, size_t known);
