// All that `biotope check` has to say of a creature, population or experiment file.
#pragma once

#include "core/base/diagnostics.h"

// Reports the mistakes, and what is probably unmeant. If there is no error, appends what the file
// holds to `summary`, such as 'a cambrium creature, "Scout"'.
bool file_check(const char *path, Text *summary, Diagnostics *diagnostics);
