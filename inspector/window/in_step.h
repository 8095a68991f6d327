// Keeping up with the viewer's timeline. The replaying is done on a thread, and the newest wish
// wins.
#pragma once

#include "inspector/window/inspector.h"

InStep *in_step_new(void);
void in_step_free(InStep *step); // accepts NULL
// Takes the viewer's lines "at TICK REVISION PATH" and "turn-to ID". False for any other.
bool in_step_take_line(Inspector *inspector, const char *line);
// Turns to another creature. Unsaved edits must have been dealt with.
void in_step_turn_to(Inspector *inspector, Id id);
void in_step_update(Inspector *inspector); // in each frame
// Why the window is not at the viewer's tick; or NULL.
const char *in_step_excuse(const Inspector *inspector);
