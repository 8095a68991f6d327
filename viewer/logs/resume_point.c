#include "viewer/logs/resume_point.h"

Run *resume_point_seek(const ResumePoint *point, const BackgroundJob *job, Recording *recording,
                       int64_t tick, Diagnostics *diagnostics) {
    Run *run = NULL;
    if (point->snapshot.count > 0 && point->tick <= tick) {
        run = run_load(recording_experiment(recording), &point->snapshot,
                       (RunOptions){.threads = 1}, diagnostics);
    }
    if (recording_seek(recording, tick, &run, job_seek_options(job), diagnostics) != SEEK_DONE) {
        run_free(run);
        return NULL;
    }
    return run;
}

void resume_point_keep(ResumePoint *point, const Run *run) {
    resume_point_free(point);
    *point = (ResumePoint){run_save(run), run->world->tick};
}

void resume_point_free(ResumePoint *point) {
    snapshot_free(&point->snapshot);
    *point = (ResumePoint){0};
}
