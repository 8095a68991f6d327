// How a program answers: results on standard output, messages on standard error, and a status.
#pragma once

#include "core/base/diagnostics.h"

typedef enum ExitStatus {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, // bad input, or a failed check
    STATUS_USAGE = 2,
} ExitStatus;

// Prints the entries to standard error and frees them. STATUS_FAILED if any was an error.
ExitStatus report_diagnostics(const char *program, Diagnostics *diagnostics);
// Writes the text to standard output and frees it.
void report_result(Text *text);
// The same for standard error.
void report_message(Text *text);
// Call it last. Gives `status`, or STATUS_FAILED and a message if a result could not be written.
ExitStatus report_finish(const char *program, ExitStatus status);
// Appends a path or a name as one word of a command that people can paste into a shell.
void report_shell_word(Text *out, const char *word);
