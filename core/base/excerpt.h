// How much of a long line a Diagnostic's excerpt holds. A file may be one line of many megabytes.
#pragma once

enum {
    EXCERPT_LEAD = 200, // characters before the column; it starts with its line if there are fewer
    EXCERPT_TAIL = 500, // bytes from the column on
};
