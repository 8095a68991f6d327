// A list of wrapped lines that gains and loses lines at both ends, such as a log.
// Tests find a line as "NAME/ROW", counted up from the lowest in sight, with "STAMP TEXT" as value.
#pragma once

#include "ui/widgets.h"

typedef struct UiFeedLine {
    const char *stamp; // in a column of its own, such as a time
    const char *text;
    Color mark; // of a dot before the text
    bool muted;
    const char *tip; // or NULL
} UiFeedLine;

// Make this the first member of a struct that holds the data. A line keeps its number for as long
// as it lasts, and the numbers run from `first` up to, but without, `end`.
typedef struct UiFeedSource UiFeedSource;
struct UiFeedSource {
    int64_t first, end;
    double stamp_width;
    UiFeedLine (*line)(UiFeedSource *source, int64_t number); // valid until the next call
};

// What lasts between frames. The owner may set any of it.
typedef struct UiFeed {
    int64_t lowest; // the line at the foot; later ones show only where there is room left
    bool has_selection;
    int64_t selected;
} UiFeed;

typedef struct UiFeedResult {
    bool chosen;   // the selected line, by a click or by Enter
    bool browsed;  // the user scrolled it or moved the selection
    bool past_top; // and tried to go above the first line
} UiFeedResult;

UiFeedResult ui_feed(Ui *ui, Rect rect, UiControl control, UiFeed *feed, UiFeedSource *source);
