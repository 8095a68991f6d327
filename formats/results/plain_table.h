// A small table for people to read, apart from the markup that it is written in.
#pragma once

#include "core/base/memory.h"
#include "core/base/text.h"

typedef enum ColumnKind { COLUMN_OF_WORDS, COLUMN_OF_FLAGS, COLUMN_OF_NUMBERS } ColumnKind;

typedef struct PlainColumn {
    char *heading;
    ColumnKind kind;
    const char *group; // a heading over the neighbours that share it; borrowed, or NULL
} PlainColumn;

typedef struct PlainCell {
    char *text;
    bool bold;
} PlainCell;

// All zeros is an empty table. It owns its strings, which are plain UTF-8.
typedef struct PlainTable {
    char *title; // or NULL
    LIST(PlainColumn) columns;
    LIST(PlainCell) cells; // row by row
} PlainTable;

// Add all columns first. Both copy the text.
void plain_table_add_column(PlainTable *table, const char *heading, ColumnKind kind,
                            const char *group);
void plain_table_add_cell(PlainTable *table, const char *text, bool bold);
size_t plain_table_row_count(const PlainTable *table);
const PlainCell *plain_table_cell(const PlainTable *table, size_t row, size_t column);
void plain_table_free(PlainTable *table);
