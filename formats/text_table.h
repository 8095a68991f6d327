// A small table for people to read, apart from the markup that it is written in.
#pragma once

#include "core/base/memory.h"
#include "core/base/text.h"

typedef enum ColumnKind { COLUMN_OF_WORDS, COLUMN_OF_FLAGS, COLUMN_OF_NUMBERS } ColumnKind;

typedef struct TextColumn {
    char *heading;
    ColumnKind kind;
    const char *group; // a heading over the neighbours that share it; borrowed, or NULL
} TextColumn;

typedef struct TextCell {
    char *text;
    bool bold;
} TextCell;

// All zeros is an empty table. It owns its strings, which are plain UTF-8.
typedef struct TextTable {
    char *title; // or NULL
    LIST(TextColumn) columns;
    LIST(TextCell) cells; // row by row
} TextTable;

// Add all columns first. Both copy the text.
void text_table_add_column(TextTable *table, const char *heading, ColumnKind kind,
                           const char *group);
void text_table_add_cell(TextTable *table, const char *text, bool bold);
size_t text_table_row_count(const TextTable *table);
const TextCell *text_table_cell(const TextTable *table, size_t row, size_t column);
void text_table_free(TextTable *table);
