// What the files of the logs share.
#pragma once

#include "ui/feed.h"
#include "viewer/logs/excerpt.h"
#include "viewer/logs/journal_file.h"
#include "viewer/logs/series_log.h"
#include "viewer/viewer.h"

enum { MOST_WATCHED = 12, EVENT_KIND_COUNT = ENTRY_DECISION };

// One column of the Log tab: the events, or one creature's log.
typedef struct LogPane {
    Excerpt excerpt;
    UiFeed feed;
    bool browsing;    // it shows what the user scrolled to, and not the player's tick
    int64_t left_at;  // the player's tick, as the pane last knew it
    int64_t browsed;  // the tick scrolled to
    double next_time; // before which it starts no job while the run plays
} LogPane;

typedef LIST(LogPane *) LogPanes;

struct Logs {
    LogPanes panes;             // the events, and then the creatures
    LogPanes run_panes;         // put aside during a solo
    size_t first_shown, wanted; // panes; `wanted` is brought into sight, or is NOT_FOUND
    Direction direction;        // of the player, in the last frame
    uint64_t showing;
    int64_t revision;

    BackgroundJob *saving;
    JournalFile saved;

    SeriesLog *series;
    char *series_source; // the recording that it samples
    int64_t series_revision;
    double series_time; // before which it starts no job
    bool series_stops;  // it has yet to stop the world
    bool series_ending; // it takes the samples that are due, and no more
};

// panes.c
LogPane *log_pane_new(Id creature);
void log_panes_free(LogPanes *panes, size_t first); // from this one on
void log_pane_free(LogPane *pane);
size_t log_panes_find(const LogPanes *panes, Id creature);
void log_panel(Viewer *viewer, Rect rect);

// commands.c
extern const char *const EVENT_KIND_WORDS[EVENT_KIND_COUNT]; // "births"
extern const CommandTable LOG_COMMANDS;
void log_commands_complete(Viewer *viewer, char *const *before, size_t count, Words *candidates);
// Whether a command may go on to write this file. If not, `*result` is what it should return.
bool log_may_write(CommandCall *call, const char *path, bool *result);

// sampling.c: the command `log`
bool sampling_command(CommandCall *call);
void sampling_update(Viewer *viewer);
void sampling_describe(const Logs *logs, Text *out);
void sampling_close(Viewer *viewer, bool catches_up);
