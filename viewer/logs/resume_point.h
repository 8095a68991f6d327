// Where one job left a run, so that the next need not begin again at a keyframe.
#pragma once

#include "viewer/playback/job.h"

// All zeros is none.
typedef struct ResumePoint {
    Snapshot snapshot;
    int64_t tick;
} ResumePoint;

// A new Run at a tick; NULL after an error, or if the job is cancelled.
Run *resume_point_seek(const ResumePoint *point, const BackgroundJob *job, Recording *recording,
                       int64_t tick, Diagnostics *diagnostics);
void resume_point_keep(ResumePoint *point, const Run *run);
void resume_point_free(ResumePoint *point);
