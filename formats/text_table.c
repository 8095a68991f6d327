#include "formats/text_table.h"

void text_table_add_column(TextTable *table, const char *heading, ColumnKind kind,
                           const char *group) {
    LIST_PUSH(&table->columns, (TextColumn){string_copy(heading), kind, group});
}

void text_table_add_cell(TextTable *table, const char *text, bool bold) {
    LIST_PUSH(&table->cells, (TextCell){string_copy(text), bold});
}

size_t text_table_row_count(const TextTable *table) {
    return table->columns.count > 0 ? table->cells.count / table->columns.count : 0;
}

const TextCell *text_table_cell(const TextTable *table, size_t row, size_t column) {
    return &table->cells.items[row * table->columns.count + column];
}

void text_table_free(TextTable *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        free(table->columns.items[i].heading);
    }
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i].text);
    }
    LIST_FREE(&table->columns);
    LIST_FREE(&table->cells);
    free(table->title);
    table->title = NULL;
}
