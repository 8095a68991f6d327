// Named ticks, kept outside the recording. A bookmark belongs to a history and not to a file: it
// shows in every run that has the same start and the same interventions before its tick. So it
// follows a run that is saved, copied or branched later on.
#pragma once

#include "viewer/live/marks.h"

typedef struct Bookmark {
    int64_t tick;
    uint64_t past; // a hash of the interventions before it
    char *name;
} Bookmark;

typedef struct Bookmarks {
    char *path; // one file for all runs with this start; NULL if there is nowhere to keep it
    LIST(Bookmark) list;
} Bookmarks;

// `folder` may be NULL, and need not exist. A damaged file is an error, and is never overwritten.
bool bookmarks_open(Bookmarks *bookmarks, const char *folder, const Experiment *experiment,
                    Diagnostics *diagnostics);
void bookmarks_free(Bookmarks *bookmarks);

const char *bookmarks_name_at(const Bookmarks *bookmarks, const Experiment *experiment,
                              int64_t tick); // or NULL
// Adds, renames, or with a NULL name removes, and writes the file. An error changes nothing.
bool bookmarks_set(Bookmarks *bookmarks, const Experiment *experiment, int64_t tick,
                   const char *name, Diagnostics *diagnostics);
void marks_add_bookmarks(Marks *marks, const Bookmarks *bookmarks, const Experiment *experiment);
