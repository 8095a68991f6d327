#include "ui/camera.h"

#include "core/base/hash.h"

#include <math.h>

static const double ZOOM_PER_NOTCH = 1.2;

static double allowed_zoom(const Camera *camera, double zoom) {
    return maths_clamp(zoom, camera->least_zoom > 0 ? camera->least_zoom : 1e-4,
                       camera->most_zoom > 0 ? camera->most_zoom : 1e3);
}

Vector camera_to_screen(const Camera *camera, Vector world) {
    const Vector middle = rect_centre(camera->view);
    return (Vector){middle.x + (world.x - camera->centre.x) * camera->zoom,
                    middle.y + (world.y - camera->centre.y) * camera->zoom};
}

Vector camera_to_world(const Camera *camera, Vector screen) {
    const Vector middle = rect_centre(camera->view);
    return (Vector){camera->centre.x + (screen.x - middle.x) / camera->zoom,
                    camera->centre.y + (screen.y - middle.y) / camera->zoom};
}

Box camera_visible(const Camera *camera) {
    const Rect view = camera->view;
    const Vector first = camera_to_world(camera, (Vector){view.x, view.y});
    const Vector last =
        camera_to_world(camera, (Vector){view.x + view.width, view.y + view.height});
    return (Box){first.x, first.y, last.x, last.y};
}

void camera_fit(Camera *camera, Box box, double margin) {
    const double across = maths_max(camera->view.width - 2 * margin, 1) / (box.right - box.left);
    const double down = maths_max(camera->view.height - 2 * margin, 1) / (box.bottom - box.top);
    const double zoom = maths_min(across, down);
    camera->centre = (Vector){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    camera->zoom = allowed_zoom(camera, isfinite(zoom) ? zoom : 1);
}

void camera_zoom_about(Camera *camera, Vector screen, double factor) {
    const Vector anchor = camera_to_world(camera, screen);
    camera->zoom = allowed_zoom(camera, camera->zoom * factor);
    const Vector moved = camera_to_screen(camera, anchor);
    camera_pan(camera, (Vector){screen.x - moved.x, screen.y - moved.y});
}

void camera_pan(Camera *camera, Vector screen_offset) {
    camera->centre.x -= screen_offset.x / camera->zoom;
    camera->centre.y -= screen_offset.y / camera->zoom;
}

bool camera_steer(Camera *camera, const UiInteraction *interaction) {
    camera_pan(camera, interaction->drag);
    if (interaction->wheel != 0) {
        camera_zoom_about(camera, interaction->pointer, pow(ZOOM_PER_NOTCH, interaction->wheel));
    }
    return interaction->wheel != 0 || interaction->drag.x != 0 || interaction->drag.y != 0;
}

uint64_t camera_hash(const Camera *camera, uint64_t hash) {
    return hash_real(hash_real(hash_real(hash, camera->centre.x), camera->centre.y), camera->zoom);
}
