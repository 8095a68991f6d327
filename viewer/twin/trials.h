// Replicates of the branch and its original, run in the background and shown in a dialog.
#pragma once

#include "viewer/twin/twin.h"

enum { USUAL_REPLICATES = 20, MOST_REPLICATES = 100000, MOST_REPLICATE_TICKS = 1000000000 };

// Both arms run this many ticks from the fork; with 0, to the branch's last tick. Takes the place
// of earlier ones.
bool trials_start(Viewer *viewer, size_t replicates, int64_t ticks, Diagnostics *diagnostics);
// Shows the last ones again. False if there are none, or the branch has grown since.
bool trials_reopen(Viewer *viewer);
void trials_free(Trials *trials); // accepts NULL
void trials_update(Viewer *viewer, Diagnostics *diagnostics);
void trials_dialog(Viewer *viewer);
