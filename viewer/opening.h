// A run that is ready to be shown: a recording, or an experiment to run live.
#pragma once

#include "formats/recording/recording.h"
#include "viewer/sight.h"

// It owns all that it points to. All zeros is none.
typedef struct Opening {
    char *source;           // a world's name or a file
    Recording *recording;   // or else:
    Experiment *experiment; // to be finished before it is shown
    char *output;           // where a live run is recorded; NULL for a temporary file
    bool replaces;          // that file
    bool plays;             // at once
    int64_t tick;
    Sight sight;
} Opening;

// `source` is a world, a recording, an experiment file, or a file of creatures to put into their
// world. After an error there is nothing to free.
bool opening_read(const char *source, Opening *opening, Diagnostics *diagnostics);
bool opening_is_of_file(const Opening *opening);
void opening_free(Opening *opening);

// Whether a file holds creatures that can be read.
bool file_holds_creatures(const char *path);
