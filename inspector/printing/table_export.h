// The behaviour table as CSV, Markdown or LaTeX.
#pragma once

#include "formats/figures/diagram/names.h"
#include "inspector/document/document.h"

typedef enum TableFormat { TABLE_CSV, TABLE_MARKDOWN, TABLE_LATEX } TableFormat;

typedef struct TableRequest {
    size_t network; // NOT_FOUND for all
    TableFormat format;
    // The document's networks with other titles for their nodes; NULL to keep the titles.
    const Networks *renamed;
    const NodeLines *names; // for other names of the networks themselves; or NULL
    const char *title;      // what a caption calls the creature; NULL for the subject's title
    const char *command;    // that makes the table again, for a comment in LaTeX; or NULL
    double width;           // in points, that a LaTeX table should keep within; or 0
} TableRequest;

// "csv", "markdown" or "latex"; also "md" and "tex". An error lists them.
bool table_format_named(const char *name, TableFormat *format, Diagnostics *diagnostics);
// By the extension: .csv, .md or .tex. An error lists them, unless `diagnostics` is NULL.
bool table_format_of_path(const char *path, TableFormat *format, Diagnostics *diagnostics);

// To standard output if `path` is NULL. It does table_check() first.
bool table_export(const Document *document, const TableRequest *request, const char *path,
                  WriteMode mode, Diagnostics *diagnostics);
// Appends what the table shows, for --caption. After table_check().
void table_describe(const Document *document, const TableRequest *request, Text *out);
