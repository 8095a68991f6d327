// A new recording is made under another name, and takes its own only when it is whole.
#pragma once

#include "formats/disk/files.h"

// An empty file beside `path`, whose name the caller frees; or NULL with an error.
char *recording_draft_new(const char *path, WriteMode mode, Diagnostics *diagnostics);
// If `is_whole`, moves the closed draft to `path`. Else, or on a failure, it removes the draft and
// leaves an old file as it was. Frees the name, and takes it out of the messages.
bool recording_draft_end(char *draft, bool is_whole, const char *path, WriteMode mode,
                         Diagnostics *diagnostics);
