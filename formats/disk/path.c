#include "formats/disk/path.h"

#include "core/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? dot : name + strlen(name);
}

char *path_folder(const char *path) {
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? string_copy(".") : string_copy_bytes(path, length > 1 ? length - 1 : 1);
}

char *path_stem(const char *path) {
    return string_copy_bytes(path_name(path), (size_t)(path_extension(path) - path_name(path)));
}

char *path_join(const char *folder, const char *name) {
    if (name[0] == '/' || folder[0] == '\0') {
        return string_copy(name);
    }
    return string_printf("%s%s%s", folder, string_ends_with(folder, "/") ? "" : "/", name);
}

char *path_beside(const char *file, const char *name) {
    const int length = name[0] == '/' ? 0 : (int)(path_name(file) - file);
    return string_printf("%.*s%s", length, file, name);
}

char *path_of_program(const char *program) {
    char *found = NULL;
    for (const char *at = getenv("PATH"); at != NULL && *at != '\0' && found == NULL;) {
        const size_t length = strcspn(at, ":");
        char *folder = string_copy_bytes(at, length);
        char *candidate = path_join(folder, program);
        found = access(candidate, X_OK) == 0 ? realpath(candidate, NULL) : NULL;
        free(candidate);
        free(folder);
        at += length + (at[length] == ':');
    }
    return found;
}

char *path_of_program_folder(const char *argv0) {
    char *program = realpath("/proc/self/exe", NULL); // Linux only
    if (program == NULL && argv0 != NULL) {
        program = strchr(argv0, '/') != NULL ? realpath(argv0, NULL) : path_of_program(argv0);
    }
    char *folder = program != NULL ? path_folder(program) : NULL;
    free(program);
    return folder;
}
