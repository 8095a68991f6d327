#pragma once

#include "core/base/diagnostics.h"

// If there is no file at `path` but one of a like name in its folder, hints at that one.
void suggest_file(const char *path, Diagnostic *error);
