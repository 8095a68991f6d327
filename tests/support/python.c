#include "tests/support/python.h"

#include "formats/disk/files.h"
#include "tests/support/program.h"

// Debian's modules are for its own Python, which may not be the first on the PATH.
char *need_python_with(const char *import, const char *reason_to_skip) {
    char *const pythons[] = {path_of_program("python3"), string_copy("/usr/bin/python3")};
    char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(pythons); i++) {
        if (found == NULL && pythons[i] != NULL && file_exists(pythons[i])) {
            Program done = RUN_IN(NULL, pythons[i], "-c", import);
            found = done.status == 0 ? string_copy(pythons[i]) : NULL;
            program_free(&done);
        }
        free(pythons[i]);
    }
    if (found == NULL) {
        skip_because(reason_to_skip);
    }
    return found;
}
