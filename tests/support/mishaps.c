#include "tests/support/mishaps.h"

#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "formats/experiment_file.h"
#include "formats/recording/audit.h"
#include "tests/support/shortcuts.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

Experiment *lively_experiment(void) {
    static const char *const SETTINGS[] = {"width=24",        "height=24",    "growth=4",
                                           "max-critters=40", "mutation=0.5", "sample-every=5"};
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find("critters"));
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        experiment_apply_set(experiment, SETTINGS[i], &diagnostics);
    }
    experiment_finish(experiment, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return experiment;
}

int64_t verified_ticks(const char *path, Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    Run *run = recording != NULL && audit_storage(recording, diagnostics)
                   ? run_start(recording_experiment(recording),
                               (RunOptions){.threads = 1, .keeps_ancestors = true}, diagnostics)
                   : NULL;
    int64_t ticks = run != NULL ? recording_summary(recording)->last_tick : -1;
    for (; run != NULL && run->world->tick <= ticks; run_step(run, NULL, NULL)) {
        ticks = audit_tick(recording, run, diagnostics) ? ticks : -1;
    }
    run_free(run);
    recording_close(recording);
    return ticks;
}

Text bytes_of_file(const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    file_read(path, &bytes, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return bytes;
}

void remove_recording(const char *path) {
    static const char *const ENDINGS[] = {"", "-wal", "-shm", "-journal", "-lock"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *name = string_printf("%s%s", path, ENDINGS[i]);
        unlink(name);
        free(name);
    }
}

void put_recording(const char *path, const char *bytes, size_t length) {
    remove_recording(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

static void set_modes(const Scratch *scratch, mode_t of_folder, mode_t of_files) {
    DIR *entries = opendir(scratch->folder);
    REQUIRE(entries != NULL);
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        char *path = path_join(scratch->folder, entry->d_name);
        REQUIRE(entry->d_name[0] == '.' || chmod(path, of_files) == 0);
        free(path);
    }
    closedir(entries);
    REQUIRE(chmod(scratch->folder, of_folder) == 0);
}

// The saved user stays root, which is the way back.
void make_read_only(const Scratch *scratch) {
    set_modes(scratch, 0555, 0444);
    if (geteuid() == 0) {
        REQUIRE(setreuid(NOBODY, 0) == 0 && seteuid(NOBODY) == 0);
    }
}

void make_writable(const Scratch *scratch) {
    if (getuid() == NOBODY && seteuid(0) == 0) {
        REQUIRE(setreuid(0, 0) == 0);
    }
    set_modes(scratch, 0700, 0644);
}
