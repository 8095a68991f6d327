// Replicates of the branch and its original, run in the background and shown in a dialog.
#pragma once

#include "viewer/twin/twin.h"

enum { USUAL_REPLICATES = 20, MOST_REPLICATES = 100000 };

// Both arms run from the fork to the branch's last tick. Takes the place of earlier ones.
bool trials_start(Viewer *viewer, size_t replicates, Diagnostics *diagnostics);
// Shows the last ones again. False if there are none of this many ticks.
bool trials_reopen(Viewer *viewer);
void trials_free(Trials *trials); // accepts NULL
void trials_update(Viewer *viewer, Diagnostics *diagnostics);
void trials_dialog(Viewer *viewer);
