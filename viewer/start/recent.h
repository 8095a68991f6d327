// The files that were last opened or saved, newest first, kept in the user's data folder.
#pragma once

#include "ui/command.h"

enum { MOST_RECENT_FILES = 8 };

// Leaves out those that are gone. Free it with words_free().
Words recent_files(void);
// A list that cannot be written is no reason to trouble anyone, so these two do not fail.
void recent_add(const char *path);
void recent_clear(void);
