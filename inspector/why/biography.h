// A recorded creature's whole life, replayed and summed up: for --life, and for the window.
#pragma once

#include "core/run/watching/life.h"
#include "formats/recording/lifespan.h"
#include "inspector/why/why.h"

typedef struct Biography {
    Id id;
    Lifespan span;
    int64_t last_tick; // of the recording
    LifeChapters chapters;
} Biography;

// Opens the recording for itself, so a worker may call it. False if it was cancelled, or with an
// error; there is then nothing to free.
bool biography_read(const char *path, Id id, SeekOptions options, Biography *biography,
                    Diagnostics *diagnostics);
void biography_free(Biography *biography);

// `network` is a network's name, or NULL for all.
WhyLines biography_lines(const Biography *biography, const char *network);
bool biography_print(const char *path, Id id, const char *network, bool as_json,
                     Diagnostics *diagnostics);
