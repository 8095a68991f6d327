// The scene as a picture, as numbered frames or as a video. It needs no window.
#pragma once

#include "formats/figures/chart/chart_file.h"
#include "formats/video/video.h"
#include "viewer/export/shot.h"
#include "viewer/playback/job.h"
#include "viewer/playback/seeker.h"

enum { MOST_EXPORTED_FRAMES = 1000000 };

typedef struct ExportPlan {
    const char *path; // borrowed; its extension names the format
    WriteMode mode;
    bool is_range;              // true for a video; for a picture's format, numbered frames
    int64_t first, last, every; // ticks; a single picture has first == last
    int32_t rate;               // frames a second
    Shot shot;
    JobSource beside; // a second run, for the left half of each picture; or a NULL path
} ExportPlan;

bool export_check_ticks(const ExportPlan *plan, int64_t last_tick, Diagnostics *diagnostics);
// That, the name, and all else that can be known before the work is done.
bool export_check(const ExportPlan *plan, int64_t last_tick, Diagnostics *diagnostics);
// Limits a chart to a range of ticks, if that is a sound one.
bool export_chart_range(int64_t first, int64_t last, int64_t last_tick, ChartFile *file,
                        Diagnostics *diagnostics);

// These need ticks that have passed their check. The caller frees the paths.
int64_t export_frame_count(const ExportPlan *plan);
char *export_frame_path(const ExportPlan *plan, int64_t index);
// The first file that it would replace, or NULL.
char *export_first_existing(const ExportPlan *plan);

// For a job's work. NULL after an error, or when it is cancelled. A seeker gives no tick twice in a
// row.
Frame *export_find_frame(const BackgroundJob *job, Seeker *seeker, int64_t tick,
                         Diagnostics *diagnostics);

// Opens the second run of an export, if it has one. `*recording` is NULL if not.
bool export_open_beside(JobSource beside, Recording **recording, Diagnostics *diagnostics);

// The shot, rounded to what options can say.
Shot export_typed_shot(const Shot *shot);
// Appends the whole command that carries out the plan, with its typed shot, on the recording `run`.
void export_command(const ExportPlan *plan, const char *run, Text *out);

// The plan has passed its check, and is the job's until that is done. A job that fails or is
// cancelled leaves only whole files: the numbered frames so far.
BackgroundJob *export_start(ExportPlan *plan, JobSource source);
