// Follows a page step by step, and notes wherever the programs do not do as it says.
#pragma once

#include "tests/support/manual/manual_page.h"
#include "tests/support/manual/manual_stock.h"

typedef struct ManualTally {
    size_t commands, windows; // the windows are among the commands
    size_t outputs, scripts, xml;
    size_t not_run, skipped; // blocks that the page excuses, and steps that lack a tool
} ManualTally;

typedef struct ManualReader {
    const ManualPage *page;
    ManualShell shell;
    ManualStock *stock; // or NULL
    ManualTally *tally;
    Text printed;    // by the last block
    bool lacks_tool; // the last block did, so it printed nothing to compare
    Text faults;     // each starts with the page and line
} ManualReader;

// Borrows all four. `screen` and `stock` may be NULL.
ManualReader manual_reader_open(const ManualPage *page, Screen *screen, ManualStock *stock,
                                ManualTally *tally);
void manual_reader_take(ManualReader *reader, const ManualStep *step);
// Returns the faults, which the caller frees.
char *manual_reader_close(ManualReader *reader);
// Takes all the steps of a page, and returns likewise.
char *manual_follow(const ManualPage *page, Screen *screen, ManualStock *stock, ManualTally *tally);
