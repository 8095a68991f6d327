// Whole files, read and written safely.
#pragma once

#include "core/base/diagnostics.h"
#include "formats/disk/path.h"

enum { LARGEST_FILE = 64 << 20 }; // bytes, for every file that is read whole

// Replaces `*contents`, which may then hold NUL bytes. An error names the file and the cause.
bool file_read(const char *path, Text *contents, Diagnostics *diagnostics);
// The same for a path that came from a file or a folder: it opens no pipe and no device.
bool file_read_plain(const char *path, Text *contents, Diagnostics *diagnostics);
bool file_exists(const char *path);
bool file_is_same(const char *a, const char *b); // one existing file, by whatever paths
// False if there is no such file, since writing one then loses nothing.
bool file_differs(const char *path, const Text *known);

typedef enum WriteMode {
    WRITE_NEW,     // refuses a file that exists, with a hint at --force
    WRITE_REPLACE, // keeps its permissions, and writes through a symbolic link
} WriteMode;

// Writes all or nothing: after a failure or a crash, the old file is whole.
bool file_write(const char *path, const char *bytes, size_t length, WriteMode mode,
                Diagnostics *diagnostics);
// Gives the errors that file_write() would, before the work is done. Writes nothing.
bool file_check_writable(const char *path, WriteMode mode, Diagnostics *diagnostics);

// For a file that another program writes. Makes an empty hidden file beside `path`, and returns its
// name, which the caller frees; or NULL with an error.
char *file_draft_new(const char *path, Diagnostics *diagnostics);
// Moves a finished draft to `path` in one step. After a failure the draft is still there.
bool file_draft_keep(const char *draft, const char *path, WriteMode mode, Diagnostics *diagnostics);
// Its two halves. The first adds any bytes, and waits until the disk has the whole draft.
bool file_draft_append(const char *draft, const char *path, const char *bytes, size_t length,
                       Diagnostics *diagnostics);
bool file_draft_move(const char *draft, const char *path, WriteMode mode, Diagnostics *diagnostics);

// "STEM.EXT", or else the first of "STEM-2.EXT", "STEM-3.EXT"... that no file has. The caller
// frees.
char *path_unused(const char *stem, const char *extension);
