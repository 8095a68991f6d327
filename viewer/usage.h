// The command line of biotope-view.
#pragma once

#include "ui/window_options.h"
#include "viewer/sight.h"

extern const Command VIEWER_COMMAND;

// For all but a sweep. False, with an error, if an option is malformed or would have no effect.
bool usage_read(const Arguments *arguments, UiOptions *look, Sight *sight,
                Diagnostics *diagnostics);
