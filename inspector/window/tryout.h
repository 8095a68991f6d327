// Tries the open creature, with its unsaved edits, in a viewer: in a branch of the run that it
// came from, or else in a small live world.
#pragma once

#include "inspector/window/inspector.h"

// Cuts its room off the left of `*row`.
void tryout_button_show(Inspector *inspector, Rect *row);

extern const CommandTable TRYOUT_COMMANDS;
