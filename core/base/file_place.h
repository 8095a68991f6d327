// Where something was written, kept for messages that arise when the file is closed.
#pragma once

#include "core/base/diagnostics.h"

// It owns its strings, which are as in a Diagnostic. All zeros is nowhere.
typedef struct FilePlace {
    char *file;
    uint32_t line, column, width;
    char *excerpt;
} FilePlace;

// Takes the strings of a diagnostic that was made only to be placed.
FilePlace file_place_take(const Diagnostic *placed);
FilePlace file_place_copy(const FilePlace *place);
// Leaves it nowhere.
void file_place_free(FilePlace *place);
// Places the diagnostic here, unless it names a file already.
void file_place_blame(const FilePlace *place, Diagnostic *diagnostic);
