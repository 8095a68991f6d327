// Recordings that nobody has named. Each has a folder of its own in $XDG_CACHE_HOME/biotope/runs.
#pragma once

#include "core/base/diagnostics.h"

enum { TEMPORARY_DAYS = 7 };

// A path for STEM.biotope in a new folder, or NULL with an error. The caller frees it. Also removes
// the recordings that were left behind by a crash and have not changed for TEMPORARY_DAYS.
char *temporary_path(const char *stem, Diagnostics *diagnostics);
// Removes such a recording and its folder, unless it is being written.
void temporary_remove(const char *path);
