#include "formats/disk/folder.h"

#include "formats/disk/files.h"

#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void folder_entries_free(FolderEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free(entries->items[i].name);
    }
    LIST_FREE(entries);
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    if (a->is_folder != b->is_folder) {
        return a->is_folder ? -1 : 1;
    }
    const int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

bool folder_list(const char *folder, FolderEntries *entries, Diagnostics *diagnostics) {
    DIR *stream = opendir(folder);
    if (stream == NULL) {
        diagnose_file(diagnostics, folder, "cannot read the folder: %s", strerror(errno));
        return false;
    }
    folder_entries_free(entries);
    for (const struct dirent *entry = readdir(stream); entry != NULL; entry = readdir(stream)) {
        if (!string_equal(entry->d_name, ".") && !string_equal(entry->d_name, "..")) {
            char *path = path_join(folder, entry->d_name);
            LIST_PUSH(entries, (FolderEntry){string_copy(entry->d_name), folder_exists(path)});
            free(path);
        }
    }
    closedir(stream);
    if (entries->count > 0) {
        qsort(entries->items, entries->count, sizeof(FolderEntry), compare_entries);
    }
    return true;
}
