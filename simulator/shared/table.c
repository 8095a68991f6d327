#include "simulator/shared/table.h"

static char *printable_copy(const char *string) {
    if (string == NULL) {
        return NULL;
    }
    Text text = {0};
    text_append_printable(&text, string);
    return text_release(&text);
}

void table_add(Table *table, const char *first, const char *second, const char *third) {
    LIST_PUSH(table,
              (TableRow){{printable_copy(first), printable_copy(second), printable_copy(third)}});
}

void table_add_printf(Table *table, const char *label, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    table_add(table, label, text_string(&text), NULL);
    text_free(&text);
}

// A row's last cell takes no part in lining up.
static size_t padded_width(const TableRow *row, size_t column) {
    const char *cell = row->cells[column];
    return column + 1 < TABLE_COLUMNS && row->cells[column + 1] != NULL
               ? string_character_count(cell, strlen(cell))
               : NOT_FOUND;
}

void table_flush(Table *table, const char *title, Text *out) {
    size_t widths[TABLE_COLUMNS] = {0};
    for (size_t i = 0; i < table->count; i++) {
        for (size_t column = 0; column < TABLE_COLUMNS; column++) {
            const size_t width = padded_width(&table->items[i], column);
            widths[column] = width != NOT_FOUND && width > widths[column] ? width : widths[column];
        }
    }
    if (title != NULL && table->count > 0) {
        text_printf(out, "\n%s:\n", title);
    }
    for (size_t i = 0; i < table->count; i++) {
        const TableRow *row = &table->items[i];
        text_append(out, title != NULL ? "  " : "");
        for (size_t column = 0; column < TABLE_COLUMNS && row->cells[column] != NULL; column++) {
            const size_t width = padded_width(row, column);
            text_printf(out, "%s%*s", row->cells[column],
                        width != NOT_FOUND ? (int)(widths[column] - width) + 2 : 0, "");
            free(row->cells[column]);
        }
        text_append_char(out, '\n');
    }
    LIST_FREE(table);
}
