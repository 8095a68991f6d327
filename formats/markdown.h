// Tables in the Markdown of GitHub and Pandoc.
#pragma once

#include "formats/plain_table.h"

// Appends plain text so that none of it is taken for markup.
void markdown_escape(const char *text, Text *out);
// Its columns line up in a text editor too.
void markdown_table(const PlainTable *table, Text *out);
