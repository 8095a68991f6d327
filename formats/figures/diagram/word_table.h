// A table of words on a page, ruled as journals rule them.
#pragma once

#include "formats/figures/page/page.h"

// All zeros but `columns` is an empty table. The first row is the head.
typedef struct WordTable {
    size_t columns;
    LIST(char *) cells;
    LIST(bool) marked; // one for each row
} WordTable;

// Copies the text into the next cell. A row is marked if any of its cells is.
void word_table_add(WordTable *table, const char *text, bool marked);
void word_table_free(WordTable *table);

// Long cells wrap. The result is wider than `width` only if that cannot help.
Vector word_table_size(const WordTable *table, Page *page, double width);
void word_table_paint(const WordTable *table, Page *page, double width, Vector corner);
