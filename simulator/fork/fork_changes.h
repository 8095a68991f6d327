// The options of `fork` that change something, as interventions.
#pragma once

#include "formats/recording/recording.h"
#include "formats/terminal/options.h"

typedef LIST(Intervention) Changes;

// Reads them in the order typed, and tries each on the recording's state at the tick. Also checks
// that --id is alive there, before or after them. Free the changes either way.
bool fork_changes_read(const Arguments *arguments, Recording *source, int64_t tick,
                       Changes *changes, Diagnostics *diagnostics);
void fork_changes_free(Changes *changes);
