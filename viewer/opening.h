// A run that is ready to be shown: a recording, or an experiment to run live.
#pragma once

#include "formats/recording/recording.h"
#include "ui/command.h"
#include "viewer/sight.h"

// What was asked for on top of the source, and holds when that is read again.
typedef struct Overrides {
    bool has_seed;
    uint64_t seed;
    Words settings;  // NAME=VALUE
    Words additions; // as --add takes them
    size_t index;    // for those
} Overrides;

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
    Overrides overrides;
    char *tried;    // the name of the creature that an inspector sent; else NULL
    char *of_sweep; // "run 7 of war", if `source` is that run's temporary recording; else NULL
    char *beside;   // a recording to show at the left of this one; or NULL
    Genome *edit;   // to try in a branch at `tick`, on the sight's creature; or NULL
} Opening;

// `source` is a world, a recording, an experiment file, or a file of creatures to put into their
// world. After an error there is nothing to free.
bool opening_read(const char *source, Opening *opening, Diagnostics *diagnostics);
// A live run from the files of `opening` as they are now, with its overrides, and finished. It has
// no output, as that holds the earlier run. After an error `*next` is none.
bool opening_read_again(const Opening *opening, Opening *next, Diagnostics *diagnostics);
// The files that a live run is made from, whether or not they exist. The caller frees them.
Words opening_files(const Opening *opening);
// One creature under its world's solo settings, finished. After an error there is nothing to free.
bool opening_try(const Genome *genome, Opening *opening, Diagnostics *diagnostics);
bool opening_is_of_file(const Opening *opening);
void opening_free(Opening *opening);

// Whether a file holds creatures that can be read.
bool file_holds_creatures(const char *path);
