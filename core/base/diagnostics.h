// Messages about bad input, gathered so that one pass can report all of a file's mistakes.
#pragma once

#include "core/base/memory.h"
#include "core/base/text.h"

#include <stdint.h>

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

// The core knows no files. It points at a value, and the reader of the file finds the line.
typedef struct ValuePlace {
    bool known;
    size_t record;         // in a genome; 0 for a parameter
    size_t field;          // NOT_FOUND for the record as a whole
    size_t offset, length; // bytes within the value's text; length 0 for all of it
} ValuePlace;

typedef struct Diagnostic {
    Severity severity;
    char *message; // the cause: lower case, no full stop
    char *hint;    // how to mend it, or NULL
    ValuePlace value;
    char *file;                   // or NULL
    uint32_t line, column, width; // from 1, in characters; 0 where unknown
    char *excerpt;                // that line of the file, or NULL
} Diagnostic;

// All zeros is an empty list.
typedef LIST(Diagnostic) Diagnostics;

// Each returns the new entry, which is valid until the next one is added.
PRINTF_LIKE(2, 3) Diagnostic *diagnose_error(Diagnostics *diagnostics, const char *format, ...);
PRINTF_LIKE(2, 3) Diagnostic *diagnose_warning(Diagnostics *diagnostics, const char *format, ...);
PRINTF_LIKE(2, 3) Diagnostic *diagnose_note(Diagnostics *diagnostics, const char *format, ...);
// An error about a file as a whole.
PRINTF_LIKE(3, 4)
Diagnostic *diagnose_file(Diagnostics *diagnostics, const char *file, const char *format, ...);

PRINTF_LIKE(2, 3) Diagnostic *diagnostic_hint(Diagnostic *diagnostic, const char *format, ...);
// Adds the hint 'did you mean "name"?' if there is a likely one.
Diagnostic *diagnostic_suggest(Diagnostic *diagnostic, const NearestName *nearest);
Diagnostic *diagnostic_at_value(Diagnostic *diagnostic, size_t record, size_t field);

// Names the file (or option) in each entry from `first` on that names none yet.
void diagnostics_name_file(Diagnostics *diagnostics, size_t first, const char *file);
// Puts the entries from `first` on in the order of their lines, file by file, and drops repeats.
// Those without a line keep their places.
void diagnostics_sort(Diagnostics *diagnostics, size_t first);
// Frees all but the first `count` entries.
void diagnostics_truncate(Diagnostics *diagnostics, size_t count);
// Whether any entry from `first` on is an error.
bool diagnostics_failed(const Diagnostics *diagnostics, size_t first);
const char *severity_name(Severity severity);
// As a compiler would print them. `program` stands before messages that name no file, or is NULL.
void diagnostics_format(const Diagnostics *diagnostics, const char *program, Text *out);
// Frees the entries and leaves an empty list.
void diagnostics_free(Diagnostics *diagnostics);
