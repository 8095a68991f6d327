// Columns of text for people, lined up. Control characters are shown as '?'.
#pragma once

#include "core/base/field.h"

enum { TABLE_COLUMNS = 3 };

typedef struct TableRow {
    char *cells[TABLE_COLUMNS]; // NULL after the last
} TableRow;

// All zeros is an empty table.
typedef LIST(TableRow) Table;

// Later cells may be NULL.
void table_add(Table *table, const char *first, const char *second, const char *third);
// A row of two cells.
PRINTF_LIKE(3, 4) void table_add_printf(Table *table, const char *label, const char *format, ...);
// Appends the rows, and empties the table. With a title they stand indented under it, after a blank
// line; an empty table then gives nothing.
void table_flush(Table *table, const char *title, Text *out);
