// A monkey can walk a file chooser anywhere and save there, so the kernel holds it in: by Landlock,
// which needs no privileges and binds root too.
#define _DEFAULT_SOURCE // NOLINT: for syscall()

#include "tests/e2e/monkey/fence.h"

#if defined __linux__ && __has_include(<linux/landlock.h>)

#include "formats/disk/files.h"
#include "formats/samples.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LIST_FOLDER LANDLOCK_ACCESS_FS_READ_DIR
#define RUN LANDLOCK_ACCESS_FS_EXECUTE
// All rights of Landlock's first version, but that to read a file.
#define FENCED (((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1) & ~LANDLOCK_ACCESS_FS_READ_FILE)

static void allow(int rules, const char *path, uint64_t rights) {
    const int place = path != NULL ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (place >= 0) {
        const struct landlock_path_beneath_attr rule = {rights, place};
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(place);
    }
}

bool fence_in(const char *argv0) {
    const struct landlock_ruleset_attr fenced = {.handled_access_fs = FENCED};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &fenced, sizeof fenced, 0);
    if (rules < 0) {
        return false;
    }
    char *programs = path_of_program_folder(argv0);
    char *samples = samples_folder(argv0);
    allow(rules, ".", FENCED & ~RUN);
    allow(rules, programs, RUN);
    allow(rules, samples, LIST_FOLDER);
    free(samples);
    free(programs);
    allow(rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
    // The dynamic loader, and the sanitizers' symbolizer.
    allow(rules, "/usr/lib", RUN | LIST_FOLDER);
    allow(rules, "/lib", RUN);
    allow(rules, "/lib64", RUN);
    // Fonts, and the threads that LeakSanitizer must stop.
    allow(rules, "/usr/share", LIST_FOLDER);
    allow(rules, "/etc/fonts", LIST_FOLDER);
    allow(rules, "/proc", LIST_FOLDER);
    const bool is_fenced = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                           syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return is_fenced;
}

#else

bool fence_in(const char *argv0) {
    (void)argv0;
    return false;
}

#endif
