#include "formats/results/markdown.h"

enum { LEAST_WIDTH = 3 };

// Appends plain text so that none of it is taken for markup.
static void markdown_escape(const char *text, Text *out) {
    for (const char *at = text; *at != '\0'; at++) {
        if (strchr("\\`*_[]<>|&~^$@", *at) != NULL) {
            text_append_char(out, '\\');
        }
        text_append_bytes(out, (unsigned char)*at < ' ' ? " " : at, 1);
    }
}

// Line 0 holds the headings.
static Text marked_up(const PlainTable *table, size_t line, size_t column) {
    const PlainCell cell = line == 0 ? (PlainCell){.text = table->columns.items[column].heading}
                                     : *plain_table_cell(table, line - 1, column);
    Text text = {0};
    text_append(&text, cell.bold ? "**" : "");
    markdown_escape(cell.text, &text);
    text_append(&text, cell.bold ? "**" : "");
    return text;
}

static size_t width_of(const Text *text) {
    return string_character_count(text_string(text), text->length);
}

static size_t column_width(const PlainTable *table, size_t column) {
    size_t widest = LEAST_WIDTH;
    for (size_t line = 0; line <= plain_table_row_count(table); line++) {
        Text text = marked_up(table, line, column);
        widest = width_of(&text) > widest ? width_of(&text) : widest;
        text_free(&text);
    }
    return widest;
}

static void append_line(const PlainTable *table, size_t line, const size_t *widths, Text *out) {
    for (size_t c = 0; c < table->columns.count; c++) {
        Text text = marked_up(table, line, c);
        const int spare = (int)(widths[c] - width_of(&text));
        const int before = table->columns.items[c].kind == COLUMN_OF_NUMBERS ? spare : 0;
        text_printf(out, "| %*s%s%*s ", before, "", text_string(&text), spare - before, "");
        text_free(&text);
    }
    text_append(out, "|\n");
}

static void append_rule(const PlainTable *table, const size_t *widths, Text *out) {
    for (size_t c = 0; c < table->columns.count; c++) {
        const ColumnKind kind = table->columns.items[c].kind;
        text_append(out, kind == COLUMN_OF_NUMBERS ? "| -" : "| :");
        for (size_t i = 2; i < widths[c]; i++) {
            text_append_char(out, '-');
        }
        text_append(out, kind == COLUMN_OF_WORDS ? "- " : ": ");
    }
    text_append(out, "|\n");
}

void markdown_table(const PlainTable *table, Text *out) {
    if (table->title != NULL) {
        text_append(out, "**");
        markdown_escape(table->title, out);
        text_append(out, "**\n\n");
    }
    size_t *widths = NEW_ARRAY(size_t, table->columns.count);
    for (size_t c = 0; c < table->columns.count; c++) {
        widths[c] = column_width(table, c);
    }
    append_line(table, 0, widths, out);
    append_rule(table, widths, out);
    for (size_t row = 0; row < plain_table_row_count(table); row++) {
        append_line(table, row + 1, widths, out);
    }
    free(widths);
}
