// What the command line asks for in place of a window: files, and text on standard output.
#pragma once

#include "formats/terminal/options.h"
#include "inspector/export/request.h"
#include "inspector/printing/table_export.h"

// It borrows from the arguments.
typedef struct Results {
    const Arguments *arguments;
    FigureRequest figure; // as far as it is known without a creature
    TableFormat table_format;
    WriteMode mode;
} Results;

// After usage_check(). Its errors are mistakes of usage.
bool results_read(const Arguments *arguments, Results *results, Diagnostics *diagnostics);
// Applies --weight, --input and --steps. Sets `*network` to the one that the options are about, or
// to NOT_FOUND for all.
bool results_prepare(const Results *results, Document *document, size_t *network,
                     Diagnostics *diagnostics);
// Gives the errors that exporting to this path would.
bool results_check_path(const Results *results, const char *path, Diagnostics *diagnostics);
// `path` stands for that of --export, and is NULL without it.
bool results_give(const Results *results, Document *document, size_t network, const char *path,
                  Diagnostics *diagnostics);
