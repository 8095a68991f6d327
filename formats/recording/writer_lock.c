// The lock is on the log, which SQLite never locks, or else on a file of its own. It cannot be on
// the recording: closing a descriptor of that would drop all of SQLite's locks in this process.
#include "formats/recording/writer_lock.h"

#include "core/base/memory.h"
#include "core/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Whoever asks whether the lock is taken holds it for a moment.
enum { ATTEMPTS = 20, PAUSE_MS = 10 };
enum { PLAIN_FILE = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK };

static char *lock_path(const char *recording, bool has_log) {
    char *absolute = realpath(recording, NULL);
    char *path =
        string_printf("%s-%s", absolute != NULL ? absolute : recording, has_log ? "wal" : "lock");
    free(absolute);
    return path;
}

static bool still_has_name(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

// Returns 0 or an errno.
static int try_to_take(WriterLock *lock, const char *path, bool has_log) {
    const int descriptor = open(path, O_RDWR | PLAIN_FILE | (has_log ? 0 : O_CREAT), 0666);
    if (descriptor < 0) {
        return errno;
    }
    const int error = flock(descriptor, LOCK_EX | LOCK_NB) != 0 ? errno
                      : still_has_name(descriptor, path)        ? 0
                                                                : EWOULDBLOCK;
    if (error != EWOULDBLOCK) {
        *lock = (WriterLock){true, descriptor, has_log ? NULL : string_copy(path)};
    } else {
        close(descriptor);
    }
    return error;
}

bool writer_lock_take(WriterLock *lock, const char *recording, bool has_log) {
    char *path = lock_path(recording, has_log);
    int error = try_to_take(lock, path, has_log);
    for (int i = 1; error == EWOULDBLOCK && i < ATTEMPTS; i++) {
        poll(NULL, 0, PAUSE_MS);
        error = try_to_take(lock, path, has_log);
    }
    free(path);
    return error != EWOULDBLOCK;
}

void writer_lock_release(WriterLock *lock) {
    if (lock->own_file != NULL) {
        unlink(lock->own_file);
    }
    if (lock->is_held) {
        flock(lock->descriptor, LOCK_UN); // a child may still have the descriptor
        close(lock->descriptor);
    }
    free(lock->own_file);
    *lock = (WriterLock){0};
}

// Returns 0 if nobody has it, or else an errno.
static int probe(const char *recording, bool has_log) {
    char *path = lock_path(recording, has_log);
    const int descriptor = open(path, O_RDONLY | PLAIN_FILE);
    free(path);
    if (descriptor < 0) {
        return 0;
    }
    const int error = flock(descriptor, LOCK_SH | LOCK_NB) != 0 ? errno : 0;
    flock(descriptor, LOCK_UN);
    close(descriptor);
    return error;
}

bool writer_lock_is_taken(const char *recording) {
    return probe(recording, true) == EWOULDBLOCK || probe(recording, false) == EWOULDBLOCK;
}

bool writer_lock_is_free(const char *recording) {
    return probe(recording, true) == 0 && probe(recording, false) == 0;
}
