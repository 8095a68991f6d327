// The programs' icon: an animal in a pond, with its eyes wired to its tail.
#pragma once

#include "core/base/text.h"

#include <SDL.h>

// For desktops that find no entry for the window, as over ssh or before an installation.
void emblem_set_on_window(SDL_Window *window);
// The same picture. A test holds packaging/desktop/biotope.svg equal to it.
void emblem_append_svg(Text *out);
