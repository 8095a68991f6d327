#include "viewer/export/export.h"

#include "viewer/creatures/coloring.h"

enum { MOST_SURVEYED_KEYFRAMES = 32 };
// Of the way to its creature, that the camera goes in a tick: enough to smooth out a gait.
static const double FOLLOWED_SHARE = 0.2;

typedef struct Studio {
    const ExportPlan *plan;
    BackgroundJob *job;
    Diagnostics *diagnostics;
    Seeker seeker;
    Shot shot;
    bool widens_camera, widens_scale; // in the survey
    Facet colored;
    Scene scene;
    Video *video;            // or NULL
    cairo_surface_t *pixels; // for the video
} Studio;

Frame *export_find_frame(const BackgroundJob *job, Seeker *seeker, int64_t tick,
                         Diagnostics *diagnostics) {
    const size_t known = diagnostics->count;
    seeker_aim(seeker, (Goal){.tick = tick, .motion = MOTION_JUMP});
    Frame *frame = NULL;
    while (frame == NULL && !diagnostics_failed(diagnostics, known) && !job_is_cancelled(job)) {
        frame = seeker_work(seeker, false, diagnostics);
    }
    return frame;
}

static bool take_in_tick(Studio *studio, Seeker *scout, int64_t tick) {
    Frame *frame = export_find_frame(studio->job, scout, tick, studio->diagnostics);
    const bool found = frame != NULL;
    if (found && studio->widens_camera) {
        shot_take_in(&studio->shot, frame);
    }
    if (found && studio->widens_scale) {
        coloring_take_in(&studio->colored, frame->world, &studio->shot.sight.color_range);
    }
    frame_free(frame);
    return found;
}

// A world may grow or drift. The camera and the colour scale stand still, so they must take in what
// is to come.
static bool survey(Studio *studio, Recording *recording) {
    const ExportPlan *plan = studio->plan;
    const int64_t last = plan->first + (export_frame_count(plan) - 1) * plan->every;
    const Keyframes *keyframes = recording_keyframes(recording);
    const size_t first = recording_keyframe_before(recording, plan->first) + 1;
    const size_t end = recording_keyframe_before(recording, last - 1) + 1;
    Seeker scout = seeker_make(recording, 0);
    bool well = true;
    for (size_t i = first; well && i < end; i += (end - first) / MOST_SURVEYED_KEYFRAMES + 1) {
        well = take_in_tick(studio, &scout, keyframes->items[i].tick);
    }
    well = well && take_in_tick(studio, &scout, last);
    seeker_free(&scout);
    return well;
}

static bool set_up(Studio *studio, const Frame *frame) {
    const ExportPlan *plan = studio->plan;
    Shot *shot = &studio->shot;
    if (!sight_check(&shot->sight, frame->world, studio->diagnostics) ||
        (shot->follows && !frame_require_body(frame, shot->sight.id, studio->diagnostics))) {
        return false;
    }
    studio->widens_camera = !shot->is_aimed && !shot->follows;
    studio->widens_scale = shot->sight.color_by[0] != '\0' &&
                           facet_find(frame->world->type, shot->sight.color_by, &studio->colored) &&
                           !studio->colored.is_category;
    if (shot->is_aimed) {
        shot_follow(shot, frame, 1);
    } else {
        shot_take_in(shot, frame);
    }
    if (studio->widens_scale) {
        shot->sight.color_range = (ChartAxis){HUGE_VAL, -HUGE_VAL};
        coloring_take_in(&studio->colored, frame->world, &shot->sight.color_range);
    }
    if ((studio->widens_camera || studio->widens_scale) && export_frame_count(plan) > 1 &&
        !survey(studio, studio->seeker.recording)) {
        return false;
    }
    shot_choose_size(shot, frame);
    if (!video_is_named(plan->path)) {
        return true;
    }
    const VideoSetup setup = {plan->path,
                              plan->mode,
                              (int32_t)shot->size.x,
                              (int32_t)shot->size.y,
                              plan->rate,
                              job_seek_options(studio->job).cancel};
    studio->pixels = cairo_image_surface_create(CAIRO_FORMAT_RGB24, setup.width, setup.height);
    if (cairo_surface_status(studio->pixels) != CAIRO_STATUS_SUCCESS) {
        diagnose_file(studio->diagnostics, plan->path, "there is no memory for frames so large");
        return false;
    }
    studio->video = video_begin(&setup, studio->diagnostics);
    return studio->video != NULL;
}

static bool add_to_video(Studio *studio, SceneTransform transform) {
    cairo_t *cairo = cairo_create(studio->pixels);
    if (studio->scene.background.alpha < UINT8_MAX) { // a video cannot be clear
        scene_set_color(cairo, theme_make(studio->shot.dark).canvas);
        cairo_paint(cairo);
    }
    scene_file_paint(cairo, &studio->scene, transform, studio->shot.size);
    cairo_destroy(cairo);
    cairo_surface_flush(studio->pixels);
    return video_add(studio->video, cairo_image_surface_get_data(studio->pixels),
                     studio->diagnostics);
}

static bool shoot(Studio *studio, const Frame *frame, int64_t index) {
    if (index > 0) {
        shot_follow(&studio->shot, frame, 1 - pow(1 - FOLLOWED_SHARE, (double)studio->plan->every));
    }
    const SceneTransform transform = shot_draw(&studio->shot, frame, &studio->scene);
    if (studio->video != NULL) {
        return add_to_video(studio, transform);
    }
    char *path = export_frame_path(studio->plan, index);
    const bool written = scene_file_write(&studio->scene, transform, studio->shot.size, path,
                                          studio->plan->mode, studio->diagnostics);
    free(path);
    return written;
}

static void work(BackgroundJob *job, Recording *recording, void *context,
                 Diagnostics *diagnostics) {
    const ExportPlan *plan = context;
    Studio studio = {.plan = plan,
                     .job = job,
                     .diagnostics = diagnostics,
                     .seeker = seeker_make(recording, 0),
                     .shot = plan->shot};
    seeker_set_trails(&studio.seeker, plan->shot.sight.trail_ticks);
    const int64_t count = export_frame_count(plan);
    bool well = true;
    for (int64_t i = 0; well && i < count; i++) {
        Frame *frame =
            export_find_frame(job, &studio.seeker, plan->first + i * plan->every, diagnostics);
        well = frame != NULL && (i > 0 || set_up(&studio, frame)) && shoot(&studio, frame, i);
        frame_free(frame);
        job_set_progress(job, (double)(i + 1) / (double)count);
    }
    if (well && studio.video != NULL) {
        video_finish(studio.video, diagnostics);
    }
    video_free(studio.video);
    cairo_surface_destroy(studio.pixels);
    scene_free(&studio.scene);
    seeker_free(&studio.seeker);
}

BackgroundJob *export_start(ExportPlan *plan, JobSource source) {
    return job_start(source, work, plan);
}
