// Every row that an SQLite file's pages still hold, whatever has become of the trees above them.
#pragma once

#include "formats/recording/pages.h"

typedef struct RawValue {
    int type; // SQLITE_NULL, SQLITE_INTEGER and so on
    int64_t integer;
    double real;
    const char *bytes; // of a text or blob; a blob whose end is lost is empty
    size_t length;
} RawValue;

typedef struct RawRow {
    bool has_id; // false in a table WITHOUT ROWID
    int64_t id;
    LIST(RawValue) values;
} RawRow;

// Make it the first member of a struct. A row lasts for the call.
typedef struct RowTaker RowTaker;
struct RowTaker {
    bool (*take)(RowTaker *taker, const RawRow *row); // false ends the scan
};

// In the order of the pages, and without those too long for a recording.
// Time and memory are in proportion to the file.
void row_scan(const Pages *pages, RowTaker *taker);
