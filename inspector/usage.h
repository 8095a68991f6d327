// The command line of biotope-inspect.
#pragma once

#include "formats/terminal/options.h"

extern const Command INSPECT_COMMAND;

// Whether the options ask for a result, and so for no window.
bool usage_wants_result(const Arguments *arguments);
// Whether --export is for the table, and not for a figure.
bool usage_exports_table(const Arguments *arguments);
// The name of a given option that is about one creature, or NULL.
const char *usage_option_on_creature(const Arguments *arguments);
// STATUS_DONE, or STATUS_USAGE and a message if options do not go together.
ExitStatus usage_check(const Arguments *arguments);
