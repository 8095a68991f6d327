#include "viewer/export.h"

#include "viewer/playback/seeker.h"

enum { LONG_SIDE = 1200, LEAST_SIDE = 300 };
static const double MARGIN_SHARE = 0.02;

static Vector picture_size(UiOptions look, Box bounds) {
    if (look.width > 0) {
        return (Vector){look.width, look.height};
    }
    const double shape = (bounds.right - bounds.left) / (bounds.bottom - bounds.top);
    return (Vector){round(maths_clamp(LONG_SIDE * shape, LEAST_SIDE, LONG_SIDE)),
                    round(maths_clamp(LONG_SIDE / shape, LEAST_SIDE, LONG_SIDE))};
}

// NULL with an error.
static Frame *find_frame(Recording *recording, int64_t tick, Sight sight,
                         Diagnostics *diagnostics) {
    const size_t known = diagnostics->count;
    Seeker seeker = seeker_make(recording, 0);
    seeker_set_trails(&seeker, sight.trail_ticks);
    seeker_aim(&seeker, (Goal){tick, MOTION_JUMP});
    Frame *frame = NULL;
    while (frame == NULL && !diagnostics_failed(diagnostics, known)) {
        frame = seeker_work(&seeker, false, diagnostics);
    }
    seeker_free(&seeker);
    return frame;
}

static SceneTransform draw_fitted(const Frame *frame, Vector size, bool dark, Sight sight,
                                  Scene *scene) {
    const World *world = frame->world;
    const double margin = MARGIN_SHARE * maths_min(size.x, size.y);
    const SceneTransform transform = scene_transform_fitting(
        world->type->bounds(world), (Box){margin, margin, size.x - margin, size.y - margin});
    Viewport viewport = scene_transform_viewport(transform, (Box){0, 0, size.x, size.y}, dark);
    viewport.palette = sight.palette;
    scene_clear(scene);
    trails_draw_world(&frame->trails, world, &viewport, scene);
    return transform;
}

bool export_scene(Recording *recording, int64_t tick, UiOptions look, Sight sight, const char *path,
                  WriteMode mode, Diagnostics *diagnostics) {
    Frame *frame = find_frame(recording, tick, sight, diagnostics);
    if (frame == NULL) {
        return false;
    }
    Vector size = picture_size(look, frame->world->type->bounds(frame->world));
    Scene scene = {0};
    SceneTransform transform = draw_fitted(frame, size, look.dark, sight, &scene);
    // Only the drawing tells whether there is a key to make room for.
    const double key_height = scene_file_key_height(&scene, size);
    if (key_height > 0) {
        size.y += look.width > 0 ? 0 : key_height;
        const Vector above = {size.x, size.y - scene_file_key_height(&scene, size)};
        transform = draw_fitted(frame, above, look.dark, sight, &scene);
    }
    const bool written = scene_file_write(&scene, transform, size, path, mode, diagnostics);
    scene_free(&scene);
    frame_free(frame);
    return written;
}
