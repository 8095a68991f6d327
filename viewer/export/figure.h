// Figures for a paper from a recording: a scene, a strip of scenes, or charts. The window and the
// command line both come here, so they give the same bytes.
#pragma once

#include "formats/figures/page/page.h"
#include "ui/command.h"
#include "viewer/export/shot.h"
#include "viewer/playback/job.h"

enum { MOST_STRIP_FRAMES = 52 };

typedef struct StripTicks {
    int64_t items[MOST_STRIP_FRAMES]; // rising
    size_t count;
} StripTicks;

// It owns nothing.
typedef struct FigureRequest {
    FigureStyle style;
    JobSource beside; // a second run, which stands first; or a NULL path

    // Charts, if there are any names; each is as after --chart.
    const char *const *charts;
    size_t chart_count;
    bool has_range; // else the whole run
    int64_t first, last;

    // Otherwise one scene for each tick.
    StripTicks ticks;
    size_t columns; // 0 to have them chosen
    Shot shot;      // its size and theme do not count
} FigureRequest;

// Reads T1,T2,... where each may be FROM:TO:STEP. They are sorted, and each is kept once.
bool strip_ticks_parse(const char *text, StripTicks *ticks, Diagnostics *diagnostics);

// Appends the whole command that writes this figure of the recording `run` to `path`.
void figure_request_command(const FigureRequest *request, const char *run, const char *path,
                            Text *out);

// Appends "A run of the critters world (seed 1)", with which a caption begins.
void figure_describe_run(const Recording *recording, Text *out);

// The making of one figure, which may have to simulate many ticks.
typedef struct FigureTask {
    FigureRequest request;
    const char *path; // borrowed; NULL to write no file, as for a preview
    WriteMode mode;
    // The results. There is no page after an error.
    Page *page;
    Text caption; // what is shown, for caption_text()
} FigureTask;

// The task, and all that it borrows, is the job's until that is done.
BackgroundJob *figure_start(FigureTask *task, JobSource source);
void figure_task_free(FigureTask *task); // only its results
