// One run of the program ffmpeg, started without a shell.
#pragma once

#include "core/base/diagnostics.h"

#include <stdatomic.h>
#include <stdio.h>
#include <sys/types.h>

// Set the first two, and leave the rest zero.
typedef struct Ffmpeg {
    const char *path;          // the file that errors name
    const atomic_bool *cancel; // once set, whatever waits returns false with no error; or NULL
    pid_t process;             // 0 while none runs
    int input;
    FILE *log;
} Ffmpeg;

bool ffmpeg_is_installed(void);
// An error, if it is not installed.
bool ffmpeg_require(const char *path, Diagnostics *diagnostics);

// `options` are parted by blanks. Each word "@" stands for the next of `files`, whose names may
// hold anything.
bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *const *files,
                  Diagnostics *diagnostics);
// To its standard input.
bool ffmpeg_send(Ffmpeg *ffmpeg, const unsigned char *bytes, size_t length,
                 Diagnostics *diagnostics);
// Ends its input and waits. An error quotes what it said.
bool ffmpeg_finish(Ffmpeg *ffmpeg, Diagnostics *diagnostics);
// Kills it if it still runs.
void ffmpeg_stop(Ffmpeg *ffmpeg);
