#include "formats/disk/typed_path.h"

#include "core/base/typed.h"
#include "formats/disk/files.h"

char *typed_path(const char *beside, const char *text) {
    const char *file = beside != NULL ? beside : "";
    char *name = typed_unquoted(text);
    char *path = path_beside(file, text);
    if (!file_exists(path)) {
        free(path);
        path = path_beside(file, name);
    }
    if (!file_exists(path)) {
        for (char *slash = strchr(name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
        free(path);
        path = path_beside(file, name);
    }
    free(name);
    return path;
}
