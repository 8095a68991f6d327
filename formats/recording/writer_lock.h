// What keeps a second writer out of a recording. SQLite's own lock will not do, as it is let go at
// each commit. The system frees this one when its process dies.
#pragma once

#include <stdbool.h>

// All zeros is no lock.
typedef struct WriterLock {
    bool is_held;
    int descriptor;
    char *own_file; // made for the lock, and removed with it; or NULL
} WriterLock;

// False if another has it. Where the file system has no such locks, true all the same.
// With `has_log`, the caller has the recording's log open.
bool writer_lock_take(WriterLock *lock, const char *recording, bool has_log);
void writer_lock_release(WriterLock *lock);
bool writer_lock_is_taken(const char *recording);
// Neither holds where the file system has no such locks.
bool writer_lock_is_free(const char *recording);
