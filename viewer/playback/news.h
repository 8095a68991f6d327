// What a worker has to tell its player.
#pragma once

#include "viewer/playback/frame.h"
#include "viewer/playback/history.h"

typedef struct Branch {
    char *path;
    int64_t tick;
    int64_t parents_last_tick;
} Branch;

// What has happened since the last news was taken. All zeros is nothing.
typedef struct News {
    Frame *frame;    // the newest, or NULL
    Samples samples; // of a live run's new ticks
    Thinning thinning;
    bool has_committed; // the file holds more
    bool has_changed;   // what happened from `changed_from` on
    int64_t changed_from;
    LIST(Branch) branches; // that the run went on in
    Diagnostics messages;
} News;

// Adds later news to earlier, and leaves the later empty.
void news_merge(News *news, News *later);
void news_free(News *news);
// Hands over the samples, after cutting off those that a change has undone.
void news_take_samples(News *news, Samples *samples, Thinning *thinning);
// Appends all of one list to another, and empties it.
void messages_move(Diagnostics *from, Diagnostics *to);
