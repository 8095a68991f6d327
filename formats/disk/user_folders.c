#include "formats/disk/user_folders.h"

#include "formats/disk/folder.h"

#include <errno.h>
#include <sys/stat.h>

static char *user_path(const char *variable, const char *under_home, const char *name) {
    const char *base = getenv(variable);
    if (base != NULL && base[0] == '/') {
        return string_printf("%s/biotope/%s", base, name);
    }
    const char *home = getenv("HOME");
    return home != NULL && home[0] != '\0'
               ? string_printf("%s/%s/biotope/%s", home, under_home, name)
               : NULL;
}

char *user_data_path(const char *name) {
    return user_path("XDG_DATA_HOME", ".local/share", name);
}

char *user_cache_path(const char *name) {
    return user_path("XDG_CACHE_HOME", ".cache", name);
}

bool folder_make(const char *path, Diagnostics *diagnostics) {
    bool is_made = true;
    for (size_t length = 1; is_made && length <= strlen(path); length++) {
        if (path[length] != '/' && path[length] != '\0') {
            continue;
        }
        char *part = string_copy_bytes(path, length);
        if (mkdir(part, S_IRWXU) != 0) {
            const int cause = errno == EEXIST ? ENOTDIR : errno;
            is_made = folder_exists(part);
            if (!is_made) {
                diagnose_file(diagnostics, part, "cannot make this folder: %s", strerror(cause));
            }
        }
        free(part);
    }
    return is_made;
}
