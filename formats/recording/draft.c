#include "formats/recording/draft.h"

#include "formats/recording/database.h"

#include <sys/stat.h>
#include <unistd.h>

char *recording_draft_new(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    struct stat status;
    if (!file_check_writable(path, mode, diagnostics)) {
        return NULL;
    }
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        diagnose_file(diagnostics, path, "a recording must be a plain file");
        return NULL;
    }
    if (writer_lock_is_taken(path)) {
        diagnose_file(diagnostics, path, "another process is writing this recording");
        return NULL;
    }
    return file_draft_new(path, diagnostics);
}

bool recording_draft_end(char *draft, bool is_whole, const char *path, WriteMode mode,
                         Diagnostics *diagnostics) {
    // The old file's log goes only once nothing is left to write.
    const bool is_kept = is_whole && file_draft_append(draft, path, "", 0, diagnostics) &&
                         database_release_path(path, mode == WRITE_REPLACE, diagnostics) &&
                         file_draft_move(draft, path, mode, diagnostics);
    if (!is_kept) {
        unlink(draft);
    }
    database_release_path(draft, false, diagnostics);
    for (size_t i = 0; i < diagnostics->count; i++) {
        Diagnostic *diagnostic = &diagnostics->items[i];
        if (string_equal(diagnostic->file, draft)) {
            free(diagnostic->file);
            diagnostic->file = string_copy(path);
        }
    }
    free(draft);
    return is_kept;
}
