#include "viewer/playback/temporary.h"

#include "formats/disk/files.h"
#include "formats/disk/user_folders.h"
#include "formats/recording/database.h"
#include "formats/recording/recorder.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

void temporary_remove(const char *path) {
    Diagnostics ignored = {0};
    if (database_release_path(path, true, &ignored)) {
        char *folder = path_folder(path);
        unlink(path);
        rmdir(folder);
        free(folder);
    }
    diagnostics_free(&ignored);
}

static void remove_if_old(const char *path) {
    struct stat status;
    if (string_ends_with(path, RECORDING_EXTENSION) && lstat(path, &status) == 0 &&
        S_ISREG(status.st_mode) &&
        difftime(time(NULL), status.st_mtime) > (double)TEMPORARY_DAYS * SECONDS_A_DAY) {
        temporary_remove(path);
    }
}

// Does not follow a link to a folder elsewhere.
static void visit_entries(const char *folder, void (*visit)(const char *path)) {
    struct stat status;
    DIR *entries = lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) ? opendir(folder) : NULL;
    if (entries == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (entry->d_name[0] != '.') {
            char *path = path_join(folder, entry->d_name);
            visit(path);
            free(path);
        }
    }
    closedir(entries);
}

static void sweep_folder(const char *folder) {
    visit_entries(folder, remove_if_old);
}

// NULL, with errno, if it cannot be made. Frees the template.
static char *path_in_new_folder(char *template, const char *stem) {
    char *path = mkdtemp(template) != NULL
                     ? string_printf("%s/%s" RECORDING_EXTENSION, template, stem)
                     : NULL;
    free(template);
    return path;
}

char *temporary_path(const char *stem, Diagnostics *diagnostics) {
    char *runs = user_cache_path("runs");
    char *path = NULL;
    Diagnostics ignored = {0}; // there is another place to try
    if (runs != NULL && folder_make(runs, &ignored)) {
        visit_entries(runs, sweep_folder);
        path = path_in_new_folder(path_join(runs, "XXXXXX"), stem);
    }
    diagnostics_free(&ignored);
    free(runs);
    if (path == NULL) {
        const char *named = getenv("TMPDIR");
        const char *folder = named != NULL && named[0] == '/' ? named : "/tmp";
        path = path_in_new_folder(path_join(folder, "biotope-XXXXXX"), stem);
        if (path == NULL) {
            diagnostic_hint(diagnose_file(diagnostics, folder,
                                          "cannot make a temporary recording: %s", strerror(errno)),
                            "set XDG_CACHE_HOME to a folder that you can write to");
        }
    }
    return path;
}
