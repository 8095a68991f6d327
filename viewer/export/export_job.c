#include "viewer/export/export.h"

#include "core/base/numbers.h"
#include "formats/figures/canvas.h"
#include "viewer/creatures/coloring.h"
#include "viewer/playback/news.h"
#include "viewer/twin/pairing.h"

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
    // With a second run, the shot has the size of one half.
    Seeker left_seeker; // its recording is NULL without one
    Shot left_shot;
    Frame *left_frame;
    Pairing pairing;
} Studio;

static bool has_two(const Studio *studio) {
    return studio->left_seeker.recording != NULL;
}

static Vector whole_size(const Studio *studio) {
    return (Vector){studio->shot.size.x * (has_two(studio) ? SIDE_COUNT : 1), studio->shot.size.y};
}

bool export_open_beside(JobSource beside, Recording **recording, Diagnostics *diagnostics) {
    Diagnostics found = {0}; // its warnings have been heard
    *recording = beside.path != NULL ? job_source_open(beside, &found) : NULL;
    const bool failed = beside.path != NULL && *recording == NULL;
    if (failed) {
        messages_move(&found, diagnostics);
    }
    diagnostics_free(&found);
    return !failed;
}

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
    if (has_two(studio)) {
        if ((studio->widens_camera || studio->widens_scale) &&
            !survey(studio, studio->left_seeker.recording)) {
            return false;
        }
        shot->size.x /= SIDE_COUNT;
    }
    shot_choose_size(shot, frame);
    studio->left_shot = *shot;
    if (!video_is_named(plan->path)) {
        return true;
    }
    const VideoSetup setup = {plan->path,
                              plan->mode,
                              (int32_t)whole_size(studio).x,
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

static void paint_heading(cairo_t *cairo, const Shot *shot, const char *run, int64_t tick) {
    const Theme theme = theme_make(shot->dark);
    const double em = maths_max(shot->size.x / 45, 11);
    char *heading = string_printf("%s, tick %s", run, number_grouped(tick).text);
    cairo_text_extents_t extents;
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, em);
    cairo_text_extents(cairo, heading, &extents);
    cairo_rectangle(cairo, 0, 0, extents.x_advance + em, 1.7 * em);
    scene_set_color(cairo, theme.panel);
    cairo_fill(cairo);
    cairo_move_to(cairo, em / 2, 1.2 * em);
    scene_set_color(cairo, theme.text);
    cairo_show_text(cairo, heading);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, 0, 0, shot->size.x, shot->size.y);
    scene_set_color(cairo, theme.border);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
    free(heading);
}

static void paint_half(Studio *studio, cairo_t *cairo, Side side, const Frame *frame) {
    const Shot *shot = side == SIDE_LEFT ? &studio->left_shot : &studio->shot;
    const Theme theme = theme_make(shot->dark);
    const SceneTransform transform = shot_draw(shot, frame, &studio->scene);
    cairo_save(cairo);
    cairo_translate(cairo, side == SIDE_LEFT ? 0 : shot->size.x, 0);
    scene_file_paint(cairo, &studio->scene, transform, shot->size);
    pairing_paint_marks(
        &studio->pairing, cairo, frame->world, &studio->scene, transform,
        (Box){0, 0, shot->size.x, shot->size.y},
        (MarkLook){maths_max(shot->size.x / 400, 1.5), theme.negative, theme.panel});
    paint_heading(cairo, shot, studio->pairing.names[side], frame->world->tick);
    cairo_restore(cairo);
}

static void paint_picture(Studio *studio, cairo_t *cairo, const Frame *frame,
                          SceneTransform transform) {
    if (has_two(studio)) {
        paint_half(studio, cairo, SIDE_LEFT, studio->left_frame);
        paint_half(studio, cairo, SIDE_RIGHT, frame);
    } else {
        scene_file_paint(cairo, &studio->scene, transform, studio->shot.size);
    }
}

static bool write_both(Studio *studio, const Frame *frame, const char *path) {
    Text bytes = {0};
    cairo_t *cairo = canvas_begin(path, whole_size(studio), CAIRO_FORMAT_ARGB32, &bytes);
    paint_picture(studio, cairo, frame, (SceneTransform){0});
    const cairo_status_t status = canvas_finish(cairo, &bytes);
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnose_file(studio->diagnostics, path, "cannot draw the scene: %s",
                      cairo_status_to_string(status));
    }
    const bool written =
        status == CAIRO_STATUS_SUCCESS &&
        file_write(path, bytes.bytes, bytes.length, studio->plan->mode, studio->diagnostics);
    text_free(&bytes);
    return written;
}

static bool add_to_video(Studio *studio, const Frame *frame, SceneTransform transform) {
    cairo_t *cairo = cairo_create(studio->pixels);
    if (studio->scene.background.alpha < UINT8_MAX) { // a video cannot be clear
        scene_set_color(cairo, theme_make(studio->shot.dark).canvas);
        cairo_paint(cairo);
    }
    paint_picture(studio, cairo, frame, transform);
    cairo_destroy(cairo);
    cairo_surface_flush(studio->pixels);
    return video_add(studio->video, cairo_image_surface_get_data(studio->pixels),
                     studio->diagnostics);
}

static bool shoot(Studio *studio, const Frame *frame, int64_t index) {
    const double share = index > 0 ? 1 - pow(1 - FOLLOWED_SHARE, (double)studio->plan->every) : 1;
    if (index > 0) {
        shot_follow(&studio->shot, frame, share);
    }
    if (has_two(studio)) {
        frame_free(studio->left_frame);
        studio->left_frame = export_find_frame(studio->job, &studio->left_seeker,
                                               frame->world->tick, studio->diagnostics);
        if (studio->left_frame == NULL) {
            return false;
        }
        shot_follow(&studio->left_shot, studio->left_frame, share);
    }
    const SceneTransform transform = shot_draw(&studio->shot, frame, &studio->scene);
    if (studio->video != NULL) {
        return add_to_video(studio, frame, transform);
    }
    char *path = export_frame_path(studio->plan, index);
    const bool written = has_two(studio)
                             ? write_both(studio, frame, path)
                             : scene_file_write(&studio->scene, transform, studio->shot.size, path,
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
    Recording *beside = NULL;
    bool well = export_open_beside(plan->beside, &beside, diagnostics);
    if (beside != NULL) {
        studio.left_seeker = seeker_make(beside, 0);
        studio.pairing = pairing_of(beside, recording);
        seeker_set_trails(&studio.left_seeker, plan->shot.sight.trail_ticks);
        well = recording_require_tick(beside, plan->last, diagnostics);
    }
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
    if (beside != NULL) {
        frame_free(studio.left_frame);
        seeker_free(&studio.left_seeker);
        recording_close(beside);
    }
}

BackgroundJob *export_start(ExportPlan *plan, JobSource source) {
    return job_start(source, work, plan);
}
