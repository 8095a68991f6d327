// A table that sorts by a click on a heading, and draws only the rows in sight.
// Tests find a heading as "NAME/TITLE", and a row as "NAME/INDEX" with its first cell as value.
#pragma once

#include "ui/widgets.h"

typedef struct UiColumn {
    const char *title;
    const char *tip; // or NULL
    double width;    // 0 takes a share of what the others leave
    UiAlign align;
    bool unsorted; // a click on its heading does nothing
} UiColumn;

typedef struct UiCell {
    Text text;
    double number; // what it sorts by; left NaN, it sorts by its text. Empty cells go last
    Color color;   // of the text; left zero, the theme's
} UiCell;

// Make this the first member of a struct that holds the data. Rows are always counted as the data
// has them, however they are sorted.
typedef struct UiTableSource UiTableSource;
struct UiTableSource {
    const UiColumn *columns;
    size_t column_count, row_count;
    double row_height; // 0 is UI_ROW_HEIGHT
    uint64_t version;  // the rows are sorted again when this or their number changes
    void (*cell)(const UiTableSource *source, size_t row, size_t column, UiCell *cell);
    // Optional: draws in a cell, under its text.
    void (*paint)(const UiTableSource *source, Ui *ui, Rect rect, size_t row, size_t column);
    // Optional, for many rows: fills `order` with them, in place of sorting by the cells.
    void (*sort)(const UiTableSource *source, size_t column, bool descending, size_t *order);
};

// What lasts between frames. All zeros is unsorted, with no row selected.
typedef struct UiTable {
    bool sorted, descending;
    size_t sort_column;
    bool has_selection;
    size_t selected;

    LIST(size_t) order;
    uint64_t order_version;
    bool reveals;
    double shift; // sideways
} UiTable;

// Returns the row just chosen, by a click or by Enter after the arrow keys; else NOT_FOUND.
size_t ui_table(Ui *ui, Rect rect, UiControl control, UiTable *table, const UiTableSource *source);
void ui_table_select(UiTable *table, size_t row); // and scrolls to it; NOT_FOUND selects none
void ui_table_sort(UiTable *table, size_t column, bool descending);
void ui_table_free(UiTable *table);
