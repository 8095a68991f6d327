#include "viewer/export.h"

#include "viewer/playback/seeker.h"
#include "viewer/spatial.h"

enum { LONG_SIDE = 1200, LEAST_SIDE = 300 };
static const double MARGIN_SHARE = 0.02;
static const double SURROUNDINGS = 3; // of a body, in its own size
static const Box SPATIAL_SHAPE = {0, 0, 16, 9};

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

static SceneTransform draw_spatial(const Frame *frame, Vector size, bool dark, Sight sight,
                                   Scene *scene) {
    OrbitCamera camera = spatial_camera(sight);
    camera.view = (Rect){0, 0, size.x, size.y};
    spatial_draw(frame, &camera, sight, dark, scene);
    spatial_frame(&camera, frame->world, scene, sight.id, &camera.orbit);
    spatial_draw(frame, &camera, sight, dark, scene); // trails depend on the camera
    orbit_camera_project(&camera, scene, dark);
    return orbit_camera_transform(&camera);
}

// Of a flat world: all of it, or the surroundings of one body.
static Box shown_bounds(const World *world, Id id) {
    Box box = world->type->bounds(world);
    if (id == 0) {
        return box;
    }
    Scene scene = {0};
    world->type->draw(world, &(Viewport){.visible = box, .pixels_per_unit = 1}, &scene);
    if (scene_bounds_of(&scene, id, &box)) {
        const double room = SURROUNDINGS * maths_max(box.right - box.left, box.bottom - box.top);
        box = (Box){box.left - room, box.top - room, box.right + room, box.bottom + room};
    }
    scene_free(&scene);
    return box;
}

static SceneTransform draw_flat(const Frame *frame, Vector size, bool dark, Sight sight,
                                Scene *scene) {
    const World *world = frame->world;
    const double margin = MARGIN_SHARE * maths_min(size.x, size.y);
    const SceneTransform transform = scene_transform_fitting(
        shown_bounds(world, sight.id), (Box){margin, margin, size.x - margin, size.y - margin});
    Viewport viewport = scene_transform_viewport(transform, (Box){0, 0, size.x, size.y}, dark);
    viewport.palette = sight.palette;
    scene_clear(scene);
    trails_draw_world(&frame->trails, world, &viewport, scene);
    return transform;
}

bool export_scene(Recording *recording, int64_t tick, UiOptions look, Sight sight, const char *path,
                  WriteMode mode, Diagnostics *diagnostics) {
    Frame *frame = find_frame(recording, tick, sight, diagnostics);
    if (frame == NULL || !frame_require_body(frame, sight.id, diagnostics)) {
        frame_free(frame);
        return false;
    }
    const bool is_spatial = world_is_spatial(frame->world);
    SceneTransform (*const draw_fitted)(const Frame *, Vector, bool, Sight, Scene *) =
        is_spatial ? draw_spatial : draw_flat;
    Vector size =
        picture_size(look, is_spatial ? SPATIAL_SHAPE : shown_bounds(frame->world, sight.id));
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
