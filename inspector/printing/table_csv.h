// The behaviour table as CSV: exact, and with all networks under one heading.
#pragma once

#include "inspector/printing/table_export.h"

// After table_check(). If `out` is NULL, each row goes straight to standard output.
void table_csv(const Document *document, const TableRequest *request, Text *out);
