#include "formats/disk/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_TEMPORARY_NAMES = 1000, LONGEST_PATH = 4096 };

// The system's own words follow the locale, and some of them are obscure.
static const char *cause(int error) {
    switch (error) {
    case ENOENT:
        return "no such file";
    case EISDIR:
        return "it is a folder, not a file";
    case EACCES:
    case EPERM:
        return "permission denied";
    case EROFS:
        return "the disk is read-only";
    case ELOOP:
        return "its symbolic links lead in a circle";
    case EDQUOT:
        return "the disk quota is used up";
    case ENOSPC:
        return "the disk is full";
    default:
        return strerror(error);
    }
}

// Returns 0 or an errno.
static int read_all(int descriptor, Text *contents) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > LARGEST_FILE) {
        return EFBIG;
    }
    char block[1 << 16];
    for (;;) {
        const ssize_t count = read(descriptor, block, sizeof block);
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return count == 0 ? 0 : errno;
        }
        text_append_bytes(contents, block, count > 0 ? (size_t)count : 0);
        if (contents->length > LARGEST_FILE) {
            return EFBIG;
        }
    }
}

static bool read_whole(const char *path, int flags, Text *contents, Diagnostics *diagnostics) {
    text_clear(contents);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | flags);
    const int error = descriptor < 0 ? errno : read_all(descriptor, contents);
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (error == EFBIG) {
        diagnose_file(diagnostics, path, "cannot read: it is larger than the limit of %d MB",
                      LARGEST_FILE >> 20);
    } else if (error != 0) {
        diagnose_file(diagnostics, path, "cannot read: %s", cause(error));
    }
    if (error != 0) {
        text_free(contents);
    }
    return error == 0;
}

bool file_read(const char *path, Text *contents, Diagnostics *diagnostics) {
    return read_whole(path, 0, contents, diagnostics);
}

bool file_read_plain(const char *path, Text *contents, Diagnostics *diagnostics) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    text_clear(contents);
    if (exists && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
        diagnose_file(diagnostics, path, "cannot read: it is a device or a pipe, not a file");
        text_free(contents);
        return false;
    }
    // The files under /proc claim to be empty, and reading some of them waits or takes their bytes.
    return (exists && S_ISREG(status.st_mode) && status.st_size == 0) ||
           read_whole(path, O_NONBLOCK, contents, diagnostics);
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_differs(const char *path, const Text *known) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    Text now = {0};
    Diagnostics ignored = {0};
    const bool differs = !file_read(path, &now, &ignored) || now.length != known->length ||
                         memcmp(text_string(&now), text_string(known), now.length) != 0;
    diagnostics_free(&ignored);
    text_free(&now);
    return differs;
}

// Unlike realpath(), this follows a link to a file that does not exist yet. The caller frees.
static char *behind_links(const char *path) {
    char *target = string_copy(path);
    char link[LONGEST_PATH];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) {
            break;
        }
        link[length] = '\0';
        char *next = path_beside(target, link);
        free(target);
        target = next;
    }
    return target;
}

static bool refuse_write(const char *path, int error, Diagnostics *diagnostics) {
    if (error == EEXIST) {
        diagnostic_hint(diagnose_file(diagnostics, path, "the file exists already"),
                        "choose another name, or add --force to replace it");
    } else {
        diagnose_file(diagnostics, path, "cannot write: %s",
                      error == ENOENT ? "its folder does not exist" : cause(error));
    }
    return false;
}

// A terminal, a pipe or /dev/null is written to, and never replaced.
static bool is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode));
}

static int obstacle_to_writing(const char *path, WriteMode mode) {
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno != ENOENT) {
            return errno;
        }
    } else if (S_ISDIR(status.st_mode)) {
        return EISDIR;
    }
    if (mode == WRITE_NEW && file_exists(path)) {
        return EEXIST;
    }
    char *target = behind_links(path);
    char *folder = path_folder(target);
    const bool may_write =
        (!file_exists(target) || access(target, W_OK) == 0) && access(folder, W_OK | X_OK) == 0;
    const int error = may_write ? 0 : errno;
    free(folder);
    free(target);
    return error;
}

// The mark is respected even where the user has the right to ignore it.
static bool is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
}

bool file_check_writable(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    if (path[0] == '\0') {
        diagnose_error(diagnostics, "the name of the file to write is empty");
        return false;
    }
    if (mode == WRITE_REPLACE && is_read_only(path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "cannot write: the file is read-only"),
                        "choose another name, or allow writing with chmod u+w");
        return false;
    }
    const int error = is_stream(path) ? 0 : obstacle_to_writing(path, mode);
    return error == 0 || refuse_write(path, error, diagnostics);
}

// Closes the descriptor. Returns 0 or an errno.
static int write_all(int descriptor, const char *bytes, size_t length) {
    int error = 0;
    for (size_t done = 0; done < length && error == 0;) {
        const ssize_t count = write(descriptor, bytes + done, length - done);
        done += count > 0 ? (size_t)count : 0;
        error = count < 0 && errno != EINTR ? errno : 0;
    }
    if (error == 0 && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP) {
        error = errno;
    }
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

// Not mkstemp(), whose files do not follow the umask.
static int open_temporary(const char *target, char **path) {
    for (int attempt = 0;; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".biotope-%ld-%d.tmp", (long)getpid(), attempt);
        free(*path);
        *path = path_beside(target, name);
        const int descriptor = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST || attempt == MOST_TEMPORARY_NAMES) {
            return descriptor;
        }
    }
}

// Best effort, as some file systems have no owners or permissions.
static void copy_permissions(const char *from, int descriptor) {
    struct stat status;
    if (stat(from, &status) == 0) {
        const bool has_owner = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                               fchown(descriptor, (uid_t)-1, status.st_gid) == 0;
        fchmod(descriptor, status.st_mode & (has_owner ? 07777 : 0777));
    }
}

static int move_into_place(const char *temporary, const char *target, WriteMode mode) {
    if (mode == WRITE_NEW) {
        if (link(temporary, target) == 0) {
            unlink(temporary);
            return 0;
        }
        // Where the file system has no hard links, an empty file claims the name.
        const int claim = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (claim < 0) {
            return errno;
        }
        close(claim);
    }
    const int error = rename(temporary, target) == 0 ? 0 : errno;
    if (error != 0 && mode == WRITE_NEW) {
        unlink(target);
    }
    return error;
}

static void sync_folder_of(const char *path) {
    char *folder = path_folder(path);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

static int write_atomically(const char *path, const char *bytes, size_t length, WriteMode mode) {
    char *target = behind_links(path);
    char *temporary = NULL;
    const int descriptor = open_temporary(target, &temporary);
    int error = errno;
    if (descriptor >= 0) {
        copy_permissions(target, descriptor);
        error = write_all(descriptor, bytes, length);
        error = error != 0 ? error : move_into_place(temporary, target, mode);
        if (error != 0) {
            unlink(temporary);
        }
        sync_folder_of(target);
    }
    free(temporary);
    free(target);
    return error;
}

static int write_stream(const char *path, const char *bytes, size_t length) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : write_all(descriptor, bytes, length);
}

bool file_write(const char *path, const char *bytes, size_t length, WriteMode mode,
                Diagnostics *diagnostics) {
    if (!file_check_writable(path, mode, diagnostics)) {
        return false;
    }
    struct stat old;
    const bool has_other_names = stat(path, &old) == 0 && S_ISREG(old.st_mode) && old.st_nlink > 1;
    const int error = is_stream(path) ? write_stream(path, bytes, length)
                                      : write_atomically(path, bytes, length, mode);
    // Writing in place would reach them all, but a failure would then spoil them all.
    if (error == 0 && has_other_names) {
        diagnose_warning(diagnostics, "other hard links to %s keep the old text", path_name(path));
    }
    return error == 0 || refuse_write(path, error, diagnostics);
}

char *file_draft_new(const char *path, Diagnostics *diagnostics) {
    if (is_stream(path)) {
        diagnose_file(diagnostics, path, "cannot write: it is a device or a pipe, not a file");
        return NULL;
    }
    char *target = behind_links(path);
    char *draft = NULL;
    const int descriptor = open_temporary(target, &draft);
    if (descriptor >= 0) {
        copy_permissions(target, descriptor);
        close(descriptor);
    } else {
        refuse_write(path, errno, diagnostics);
        free(draft);
        draft = NULL;
    }
    free(target);
    return draft;
}

bool file_draft_append(const char *draft, const char *path, const char *bytes, size_t length,
                       Diagnostics *diagnostics) {
    const int descriptor = open(draft, O_WRONLY | O_APPEND | O_CLOEXEC);
    const int error = descriptor < 0 ? errno : write_all(descriptor, bytes, length);
    return error == 0 || refuse_write(path, error, diagnostics);
}

bool file_draft_move(const char *draft, const char *path, WriteMode mode,
                     Diagnostics *diagnostics) {
    char *target = behind_links(path);
    const int error = move_into_place(draft, target, mode);
    sync_folder_of(target);
    free(target);
    return error == 0 || refuse_write(path, error, diagnostics);
}

bool file_draft_keep(const char *draft, const char *path, WriteMode mode,
                     Diagnostics *diagnostics) {
    return file_draft_append(draft, path, "", 0, diagnostics) &&
           file_draft_move(draft, path, mode, diagnostics);
}

char *path_unused(const char *stem, const char *extension) {
    char *path = string_printf("%s%s", stem, extension);
    for (size_t number = 2; file_exists(path); number++) {
        free(path);
        path = string_printf("%s-%zu%s", stem, number, extension);
    }
    return path;
}
