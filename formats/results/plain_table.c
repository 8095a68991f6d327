#include "formats/results/plain_table.h"

void plain_table_add_column(PlainTable *table, const char *heading, ColumnKind kind,
                            const char *group) {
    LIST_PUSH(&table->columns, (PlainColumn){string_copy(heading), kind, group});
}

void plain_table_add_cell(PlainTable *table, const char *text, bool bold) {
    LIST_PUSH(&table->cells, (PlainCell){string_copy(text), bold});
}

size_t plain_table_row_count(const PlainTable *table) {
    return table->columns.count > 0 ? table->cells.count / table->columns.count : 0;
}

const PlainCell *plain_table_cell(const PlainTable *table, size_t row, size_t column) {
    return &table->cells.items[row * table->columns.count + column];
}

void plain_table_free(PlainTable *table) {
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
