#include "viewer/export.h"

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

bool export_scene(Recording *recording, int64_t tick, UiOptions look, const char *path,
                  WriteMode mode, Diagnostics *diagnostics) {
    Run *run = recording_run_at(recording, tick, diagnostics);
    if (run == NULL) {
        return false;
    }
    const World *world = run->world;
    const Box bounds = world->type->bounds(world);
    const Vector size = picture_size(look, bounds);
    const double margin = MARGIN_SHARE * maths_min(size.x, size.y);
    const SceneTransform transform =
        scene_transform_fitting(bounds, (Box){margin, margin, size.x - margin, size.y - margin});
    const Viewport viewport =
        scene_transform_viewport(transform, (Box){0, 0, size.x, size.y}, look.dark);
    Scene scene = {0};
    world->type->draw(world, &viewport, &scene);
    const bool written = scene_file_write(&scene, transform, size, path, mode, diagnostics);
    scene_free(&scene);
    run_free(run);
    return written;
}
