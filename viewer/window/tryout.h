// Runs the creatures that an inspector sends to be tried, each in place of the last. A line is the
// word "try" and the genome's XML.
#pragma once

#include "viewer/feature.h"
#include "viewer/opening.h"

// Call it in each frame.
void tryout_take_lines(App *app);
// Follows the creature, if `viewer` was opened on one. `before` is the run it replaces, or NULL.
void tryout_follow(Viewer *viewer, const Opening *opening, const Viewer *before);
// Whether the run shown is a try that nobody has steered, and so is not worth a question.
bool tryout_is_untouched(const App *app);
// Branches a run that has just been opened for an edit.
void tryout_begin(App *app, Diagnostics *diagnostics);
