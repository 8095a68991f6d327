#include "formats/recording/branch.h"

#include "formats/recording/draft.h"
#include "formats/recording/reader.h"
#include "formats/recording/rewind.h"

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
    Recorder *recorder = recorder_reopen(copy, 1, diagnostics);
    return recorder != NULL && recorder_close(recorder, diagnostics);
}

// What is damaged in the copy is damaged in the source.
static void blame_source(const char *source, const char *copy, size_t first,
                         Diagnostics *diagnostics) {
    for (size_t i = first; i < diagnostics->count; i++) {
        Diagnostic *diagnostic = &diagnostics->items[i];
        if (string_equal(diagnostic->file, copy) &&
            !string_starts_with(diagnostic->message, "cannot write")) {
            free(diagnostic->file);
            diagnostic->file = string_copy(source);
        }
    }
}

static bool write_copy(Recording *source, const BranchPoint *point, const char *path,
                       WriteMode mode, Diagnostics *diagnostics) {
    char *draft = recording_draft_new(path, mode, diagnostics);
    if (draft == NULL) {
        return false;
    }
    const size_t first = diagnostics->count;
    database_begin_task(&source->database, diagnostics);
    const bool is_whole =
        database_copy(&source->database, draft) && finish_copy(source, draft, point, diagnostics);
    blame_source(source->summary.path, draft, first, diagnostics);
    return recording_draft_end(draft, is_whole, path, mode, diagnostics);
}

static bool derive(const char *source_path, const BranchPoint *point, const char *path,
                   bool replace, Diagnostics *diagnostics) {
    if (file_is_same(source_path, path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is the original recording"),
                        "choose another name");
        return false;
    }
    const size_t first = diagnostics->count;
    Recording *source = recording_open(source_path, diagnostics);
    if (source != NULL) {
        diagnostics_truncate(diagnostics, first); // the caller has had these warnings
    }
    const bool written =
        source != NULL &&
        (point == NULL || recording_require_tick(source, point->tick, diagnostics)) &&
        write_copy(source, point, path, replace ? WRITE_REPLACE : WRITE_NEW, diagnostics);
    recording_close(source);
    return written;
}

Recorder *branch_create(const BranchPoint *point, const char *path, uint32_t threads, bool replace,
                        Diagnostics *diagnostics) {
    return derive(point->source, point, path, replace, diagnostics)
               ? recorder_reopen(path, threads, diagnostics)
               : NULL;
}

bool recording_save_copy(const char *source, const char *path, bool replace,
                         Diagnostics *diagnostics) {
    return derive(source, NULL, path, replace, diagnostics);
}
