// A quick pass over a text before it is parsed. It keeps nothing, so a file beyond a limit is
// refused in little time and memory, even if the excess comes at its end.
#pragma once

#include "core/base/diagnostics.h"

// Each returns false after an error, which has a line and no file.
bool survey_lines(const Text *text, Diagnostics *diagnostics);
bool survey_xml(const Text *text, Diagnostics *diagnostics);
