// An MP4 or GIF file, as the path's extension says, made by ffmpeg from frames of pixels.
#pragma once

#include "formats/disk/files.h"

#include <stdatomic.h>

// A GIF counts in hundredths of a second, and players slow down a frame of only one.
enum { VIDEO_USUAL_RATE = 25, VIDEO_HIGHEST_RATE = 120, GIF_HIGHEST_RATE = 50 };

typedef struct VideoSetup {
    const char *path; // borrowed
    WriteMode mode;
    int32_t width, height;     // even for MP4
    int32_t rate;              // frames a second
    const atomic_bool *cancel; // once set, whatever waits returns false with no error; or NULL
} VideoSetup;

typedef struct Video Video;

bool video_is_named(const char *path);
// Gives the errors that video_begin() would, before the work is done. A size of 0 passes.
bool video_check(const VideoSetup *setup, Diagnostics *diagnostics);
// NULL with an error.
Video *video_begin(const VideoSetup *setup, Diagnostics *diagnostics);
// Rows of 32-bit words 0x..RRGGBB, with no gaps between them.
bool video_add(Video *video, const unsigned char *pixels, Diagnostics *diagnostics);
// Only now does the file appear, or replace an older one.
bool video_finish(Video *video, Diagnostics *diagnostics);
// Leaves nothing of an unfinished video. Accepts NULL.
void video_free(Video *video);
