// Paths as people type and paste them.
#pragma once

// The path as typed, if that exists. Otherwise it is trimmed and unquoted, and backslashes become
// slashes. It counts from the folder of the file `beside`, which may be NULL. The caller frees.
char *typed_path(const char *beside, const char *text);
