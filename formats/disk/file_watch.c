#include "formats/disk/file_watch.h"

#include "core/base/hash.h"
#include "formats/disk/files.h"

#include <sys/stat.h>
#include <time.h>

// FAT keeps times to two seconds. Two saves within that can leave the same size and time.
enum { COARSEST_CLOCK_SECONDS = 2 };

void file_watch_free(FileWatch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->items[i].path);
    }
    LIST_FREE(watch);
}

static const WatchedFile *find_file(const FileWatch *watch, const char *path) {
    for (size_t i = 0; i < watch->count; i++) {
        if (string_equal(watch->items[i].path, path)) {
            return &watch->items[i];
        }
    }
    return NULL;
}

void file_watch_set(FileWatch *watch, char *const *paths, size_t count) {
    FileWatch next = {0};
    for (size_t i = 0; i < count; i++) {
        if (find_file(&next, paths[i]) == NULL) {
            const WatchedFile *known = find_file(watch, paths[i]);
            WatchedFile file = known != NULL ? *known : (WatchedFile){0};
            file.path = string_copy(paths[i]);
            LIST_PUSH(&next, file);
        }
    }
    file_watch_free(watch);
    *watch = next;
}

static uint64_t hash_status(const struct stat *status) {
    const uint64_t facts[] = {(uint64_t)status->st_dev, (uint64_t)status->st_ino,
                              (uint64_t)status->st_size, (uint64_t)status->st_mtime,
                              (uint64_t)status->st_ctime};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        hash = hash_integer(hash, facts[i]);
    }
    return hash;
}

static uint64_t hash_content(const Text *bytes) {
    uint64_t hash = hash_integer(0, bytes->length);
    for (size_t at = 0; at < bytes->length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        const size_t rest = bytes->length - at;
        memcpy(&word, bytes->bytes + at, rest < sizeof word ? rest : sizeof word);
        hash = hash_integer(hash, word);
    }
    return hash;
}

static void look_at(WatchedFile *file) {
    struct stat status = {0};
    const time_t now = time(NULL);
    // Reading a pipe would wait, and take its bytes from the true reader.
    const bool is_regular = stat(file->path, &status) == 0 && S_ISREG(status.st_mode);
    const uint64_t signature = is_regular ? hash_status(&status) : 0;
    uint64_t content = file->content;
    if (!file->is_trusted || signature != file->status) {
        Text bytes = {0};
        Diagnostics ignored = {0};
        const bool is_read = is_regular && file_read(file->path, &bytes, &ignored);
        content = is_read ? hash_content(&bytes) : 1;
        file->is_missing = !is_read || bytes.length == 0;
        file->is_trusted = is_read && difftime(now, status.st_ctime) > COARSEST_CLOCK_SECONDS;
        diagnostics_free(&ignored);
        text_free(&bytes);
    }
    if (content != file->content) {
        file->calm_polls = 0;
    } else if (file->calm_polls < WATCH_MISSING_POLLS) {
        file->calm_polls++;
    }
    file->status = signature;
    file->content = content;
}

bool file_watch_poll(FileWatch *watch) {
    bool has_changed = false;
    bool is_calm = true;
    for (size_t i = 0; i < watch->count; i++) {
        WatchedFile *file = &watch->items[i];
        look_at(file);
        has_changed |= file->content != file->told;
        // A file that is gone or empty is most likely in the middle of a save.
        is_calm &= file->calm_polls >= (file->is_missing ? WATCH_MISSING_POLLS : WATCH_CALM_POLLS);
    }
    for (size_t i = 0; is_calm && i < watch->count; i++) {
        watch->items[i].told = watch->items[i].content;
    }
    return has_changed && is_calm;
}
