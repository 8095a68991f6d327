// Tables in the Markdown of GitHub and Pandoc.
#pragma once

#include "formats/results/plain_table.h"

// Its columns line up in a text editor too.
void markdown_table(const PlainTable *table, Text *out);
