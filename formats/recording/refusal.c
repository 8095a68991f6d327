#include "formats/recording/refusal.h"

#include <sys/stat.h>

// Takes the last copy of the experiment that is left, be it the spare or the first.
static bool holds_an_experiment(const char *path) {
    Diagnostics unheard = {0};
    Recording *rest = recording_open_spare(path, &unheard);
    const bool found = rest != NULL;
    recording_close(rest);
    diagnostics_free(&unheard);
    return found;
}

static void review_stranger(const char *path, Diagnostic *error) {
    struct stat status;
    if (stat(path, &status) == 0 && status.st_size == 0) {
        diagnostic_hint(error, "the file is empty; if it is a copy, copy it again");
    } else if (holds_an_experiment(path)) {
        free(error->message);
        error->message = string_copy(WORDS_OF_DAMAGE ": its header is lost");
        diagnostic_hint(error, HINT_OF_REPAIR);
    }
}

void refusal_review(const char *path, size_t first, Diagnostics *diagnostics) {
    if (first >= diagnostics->count) {
        return;
    }
    Diagnostic *last = &diagnostics->items[diagnostics->count - 1];
    if (string_equal(last->message, WORDS_OF_A_STRANGER)) {
        review_stranger(path, last);
    } else if (string_equal(last->hint, HINT_OF_REPAIR) && !holds_an_experiment(path)) {
        for (size_t i = first; i < diagnostics->count; i++) {
            if (string_equal(diagnostics->items[i].hint, HINT_OF_REPAIR)) {
                diagnostic_hint(&diagnostics->items[i],
                                "too little is left to recompute it; use a backup, or run the "
                                "same experiment and seed again");
            }
        }
    }
}
