// Notices that files have been saved, by polling. Only the content that a path leads to counts, so
// it is all one whether an editor writes in place, renames, or deletes and makes the file again.
#pragma once

#include "core/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct WatchedFile {
    char *path;
    uint64_t status;  // a hash of what stat() last gave
    bool is_trusted;  // the file was read so long after a change that the next must alter `status`
    uint64_t content; // a hash of the bytes last read
    uint64_t told;    // `content`, when a change was last reported
    bool is_missing;
    int32_t calm_polls; // since it last changed
} WatchedFile;

// All zeros watches nothing.
typedef LIST(WatchedFile) FileWatch;

// A change is reported when it has lasted for so many further polls.
enum { WATCH_CALM_POLLS = 1, WATCH_MISSING_POLLS = 6 };

// Watches these files and no others. A new one counts as changed, so that a save between the
// caller's reading and this call is not missed.
void file_watch_set(FileWatch *watch, char *const *paths, size_t count);
// True once for each change, when none of the files is still being written.
bool file_watch_poll(FileWatch *watch);
void file_watch_free(FileWatch *watch);
