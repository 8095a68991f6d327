#include "formats/recording/branch.h"

#include "formats/files.h"
#include "formats/recording/reader.h"
#include "formats/recording/rewind.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

void branch_forget_interventions(Experiment *experiment, const BranchPoint *point) {
    const size_t first = experiment_first_intervention(experiment, point->tick + 1);
    for (size_t i = experiment_first_intervention(experiment, point->forget_until + 1);
         i-- > first;) {
        intervention_free(&experiment->interventions.items[i]);
        LIST_REMOVE(&experiment->interventions, i);
    }
}

static bool finish_copy(const Recording *source, const char *copy, const BranchPoint *point,
                        Diagnostics *diagnostics) {
    if (point != NULL) {
        return recorder_rewind(copy, point, diagnostics);
    }
    if (source->summary.finished) {
        return true;
    }
    Recorder *recorder = recorder_resume(copy, 1, diagnostics);
    return recorder != NULL && recorder_close(recorder, diagnostics);
}

// What is wrong in the copy is wrong in the source, and nobody knows the copy's name.
static void blame_source(const char *copy, const char *source, Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        Diagnostic *diagnostic = &diagnostics->items[i];
        if (diagnostic->file != NULL && string_equal(diagnostic->file, copy)) {
            free(diagnostic->file);
            diagnostic->file = string_copy(source);
        }
    }
}

// The copy takes its name only when it is whole.
static bool write_copy(Recording *source, const BranchPoint *point, const char *path, bool replace,
                       Diagnostics *diagnostics) {
    char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    char *stem = string_printf("%s.%ld", target, (long)getpid());
    char *copy = path_unused(stem, ".part");
    database_begin_task(&source->database, diagnostics);
    bool written = database_copy(&source->database, copy) &&
                   finish_copy(source, copy, point, diagnostics) &&
                   database_release_path(path, replace, diagnostics);
    if (written && rename(copy, target) != 0) {
        diagnose_file(diagnostics, path, "cannot write: %s", strerror(errno));
        written = false;
    }
    if (!written) {
        unlink(copy);
        blame_source(copy, source->summary.path, diagnostics);
    }
    free(copy);
    free(stem);
    free(resolved);
    return written;
}

static bool derive(const char *source_path, const BranchPoint *point, const char *path,
                   bool replace, Diagnostics *diagnostics) {
    if (file_is_same(source_path, path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is the original recording"),
                        "choose another name");
        return false;
    }
    Recording *source = recording_open(source_path, diagnostics);
    const bool written =
        source != NULL &&
        (point == NULL || recording_require_tick(source, point->tick, diagnostics)) &&
        file_check_writable(path, replace ? WRITE_REPLACE : WRITE_NEW, diagnostics) &&
        write_copy(source, point, path, replace, diagnostics);
    recording_close(source);
    return written;
}

Recorder *branch_create(const BranchPoint *point, const char *path, uint32_t threads, bool replace,
                        Diagnostics *diagnostics) {
    return derive(point->source, point, path, replace, diagnostics)
               ? recorder_resume(path, threads, diagnostics)
               : NULL;
}

bool recording_save_copy(const char *source, const char *path, bool replace,
                         Diagnostics *diagnostics) {
    return derive(source, NULL, path, replace, diagnostics);
}
