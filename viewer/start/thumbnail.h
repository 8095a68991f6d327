// A small picture of a run, made on a thread of its own by really running it for a moment.
#pragma once

#include "ui/draw.h"

// All zeros is none.
typedef struct Thumbnail {
    cairo_surface_t *light, *dark;
    char *facts; // about a run that could be read, or else the error
} Thumbnail;

typedef struct ThumbnailJob ThumbnailJob;

// `source` is as for opening_read(), `setting` is NAME=VALUE or NULL, and `size` is in pixels.
// The job wakes the window when it is done.
ThumbnailJob *thumbnail_start(Ui *ui, const char *source, const char *setting, Vector size);
bool thumbnail_is_done(const ThumbnailJob *job);
// Frees the job, and cuts it short if it is not done.
Thumbnail thumbnail_finish(ThumbnailJob *job);
void thumbnail_free(Thumbnail *thumbnail);
