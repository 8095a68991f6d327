// Keeps a monkey from all files but its own.
#pragma once

#include <stdbool.h>

// From now on this process and its children write only below the current folder, and start only
// the programs beside this one. False if the system cannot see to that.
bool fence_in(const char *argv0);
