// Tables as LaTeX, to be \input into a document.
#pragma once

#include "core/base/diagnostics.h"
#include "formats/results/plain_table.h"

// Appends plain text so that none of it is taken for markup.
void latex_escape(const char *text, Text *out);
// Appends one line that LaTeX passes over, whatever the text holds.
void latex_comment(const char *text, Text *out);
// Appends a `tabular` for each table, with no float around it, since that and its caption are the
// author's. They need no package, but use booktabs and graphicx where the document has them.
// Headings are turned upright if a table would be wider than `width` points; 0 is the text width of
// an article. A warning names the letters that pdflatex may lack.
void latex_tables(const PlainTable *tables, size_t count, double width, Text *out,
                  Diagnostics *diagnostics);
