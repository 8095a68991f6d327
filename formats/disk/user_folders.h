// Where the programs keep things for their user, by the XDG conventions.
#pragma once

#include "core/base/diagnostics.h"

// The path of `name` in Biotope's own folder, which need not exist; NULL if the user has no home.
// The caller frees it.
char *user_data_path(const char *name);
char *user_cache_path(const char *name);

// Makes a folder, and those above it, unless it exists.
bool folder_make(const char *path, Diagnostics *diagnostics);
